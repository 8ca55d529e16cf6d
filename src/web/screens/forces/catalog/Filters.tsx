import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fold } from '../../../../common/text.ts';
import { wordsOfQuery } from '../../../../forces/catalogQuery.ts';
import { type Card, UNIT_TYPE_CODES, UNIT_TYPES } from '../../../../rules/card/card.ts';
import { Chips } from '../../../kit/forms/picks.tsx';

/** A chip's label, and the word that it puts in the query. */
type Word = readonly [label: string, word: string];
type Group = readonly [title: string, words: readonly Word[]];

/** A file of someone's own may have a role for every card. */
const MOST_ROLES = 16;

function ranges(field: string, ...values: string[]): Word[] {
  return values.map((value) => [value.replace('-', '–'), `${field}:${value}`]);
}

function atLeast(field: string, label: string, ...values: number[]): Word[] {
  return values.map((value) => [label.replace('#', String(value)), `${field}>=${value}`]);
}

/** Only the types and roles that these cards have are offered, and years only if they have them. */
function groupsFor(cards: readonly Card[]): Group[] {
  const types = new Set(cards.map(({ type }) => type));
  const roles = [...new Set(cards.map(({ role }) => role))].filter((role) => role !== undefined);
  const hasYears = cards.some(({ year }) => year !== undefined);
  const sorts: Word[] = [
    ['Cheapest', 'sort:pv'],
    ['Dearest', 'sort:-pv'],
    ['Fastest', 'sort:-move'],
    ['Most damage', 'sort:-damage'],
    ['Most armor', 'sort:-armor'],
    ['Biggest', 'sort:-size'],
  ];
  return [
    ['Sort by', hasYears ? [...sorts, ['Newest', 'sort:-year']] : sorts],
    [
      'Type',
      UNIT_TYPE_CODES.filter((type) => types.has(type)).map((type) => [
        UNIT_TYPES[type].label,
        `type:${fold(type)}`,
      ]),
    ],
    [
      'Role',
      roles
        .slice(0, MOST_ROLES)
        .sort()
        .map((role) => [role, `role:${fold(role)}`]),
    ],
    ['Size', ranges('size', '1', '2', '3', '4+')],
    ['Points', ranges('pv', '0-19', '20-29', '30-39', '40-49', '50+')],
    ['Move', [...atLeast('move', '#"+', 8, 10, 12, 16), ['Jumps', 'jump>0']]],
    [
      'Damage',
      [
        ...atLeast('short', 'S #+', 3, 5),
        ...atLeast('medium', 'M #+', 3, 5),
        ...atLeast('long', 'L #+', 1, 3),
      ],
    ],
    [
      'Specials',
      ['AMS', 'C3', 'CASE', 'ECM', 'ENE', 'FLK', 'IF', 'IT', 'MEL', 'PRB', 'STL', 'TAG'].map((code) => [
        code,
        `has:${fold(code)}`,
      ]),
    ],
    [
      'Introduced by',
      hasYears ? [2780, 3025, 3050, 3067, 3085, 3150].map((year) => [String(year), `year<=${year}`]) : [],
    ],
  ];
}

type OnWord = (word: string, on: boolean) => void;

/** It is drawn again only when one of its own chips changes, which spares a slow phone some sixty buttons at each tap. */
function ChipGroup({
  group,
  typed,
  onWord,
}: {
  group: Group;
  typed: readonly string[];
  onWord: OnWord;
}): JSX.Element {
  const [title, words] = group;
  const chips = words.map(([label, word]) => ({
    label,
    on: typed.includes(word),
    onChange: (on: boolean) => onWord(word, on),
  }));
  return useMemo(
    () => <Chips label={title} chips={chips} />,
    [group, onWord, chips.map(({ on }) => on).join()],
  );
}

interface FiltersProps {
  cards: readonly Card[];
  query: string;
  onWord: OnWord;
}

/** Each chip writes its word in the search box, which is how a player learns to type them. */
export function Filters({ cards, query, onWord }: FiltersProps): JSX.Element {
  const groups = useMemo(() => groupsFor(cards), [cards]);
  const typed = wordsOfQuery(query);
  return (
    <>
      {groups.map((group) => (
        <ChipGroup key={group[0]} group={group} typed={typed} onWord={onWord} />
      ))}
      <p class="hint">
        You can type these too, with any number: <kbd>pv&lt;30</kbd> <kbd>armor:5-8</kbd> <kbd>tmm&gt;=3</kbd>{' '}
        <kbd>has:jmps</kbd> <kbd>type:vtol</kbd>. A minus sign leaves cards out, as in{' '}
        <kbd>-type:infantry</kbd>.
      </p>
    </>
  );
}
