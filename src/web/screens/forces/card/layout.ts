import { type Card, UNIT_TYPE_CODES, UNIT_TYPES } from '../../../../rules/card/card.ts';
import { MOVE_SUFFIXES } from '../../../../rules/card/move.ts';
import { SKILL } from '../../../../rules/card/ranges.ts';
import { AS_PRINTED, type TypedCard } from './typedCard.ts';

export interface Box {
  name: keyof TypedCard;
  label: string;
  /** The card's value that this box fills in, alone or with others. */
  of: keyof Card;
  /** How many of the form's four columns it takes. */
  span?: 2 | 3 | 4;
  /** A telephone pad is the only number pad with the star of `0*`. */
  keyboard?: 'numeric' | 'tel' | 'words' | 'characters';
  placeholder?: string;
  /** The box is optional, so it is not marked as wrong while it is blank. */
  seldom?: boolean;
  options?: { value: string; label: string }[];
}

const TYPES = UNIT_TYPE_CODES.map((value) => ({ value, label: `${value} · ${UNIT_TYPES[value].label}` }));

const MODES = [
  ...Object.entries(MOVE_SUFFIXES)
    .filter(([value]) => value !== 'j')
    .map(([value, label]) => ({ value, label: value ? `${value} · ${label}` : label })),
  { value: AS_PRINTED, label: 'Type as printed' },
];

function band(name: keyof TypedCard, label: string): Box {
  return { name, label, of: 'damage', keyboard: 'tel', placeholder: '0' };
}

function whole(name: keyof TypedCard & keyof Card, label: string, more: Partial<Box> = {}): Box {
  return { name, label, of: name, keyboard: 'numeric', ...more };
}

/** Roughly in a printed card's order, with all the numbers in one run so that the keyboard changes only twice. */
export function mainRows({ mode }: TypedCard): Box[][] {
  const modes: Box = { name: 'mode', label: 'Moves by', of: 'move', span: 2, options: MODES };
  return [
    [{ name: 'name', label: 'Name', of: 'name', span: 4, keyboard: 'words' }],
    [{ name: 'type', label: 'Type', of: 'type', span: 3, options: TYPES }, whole('size', 'Size')],
    mode === AS_PRINTED
      ? [whole('move', 'Move', { span: 2, keyboard: 'characters', placeholder: '8/6j/4s' }), modes]
      : [
          whole('move', 'Move'),
          modes,
          { name: 'jump', label: 'Jump', of: 'move', keyboard: 'numeric', seldom: true },
        ],
    [
      band('short', 'Short'),
      band('medium', 'Medium'),
      band('long', 'Long'),
      whole('overheat', 'OV', { placeholder: '0' }),
    ],
    [
      whole('armor', 'Armor'),
      whole('structure', 'Structure'),
      whole('basePoints', 'Base PV'),
      whole('skill', 'Skill', { placeholder: String(SKILL.standard) }),
    ],
    [whole('specials', 'Specials', { span: 4, keyboard: 'characters', placeholder: 'Such as CASE IF1' })],
  ];
}

export const RARE_ROWS: Box[][] = [
  [
    whole('role', 'Role', { span: 2, keyboard: 'words' }),
    { ...band('extreme', 'Extreme'), seldom: true },
    whole('threshold', 'Threshold'),
  ],
  [whole('arcs', 'Arcs, with | between them', { span: 4, keyboard: 'characters' })],
];
