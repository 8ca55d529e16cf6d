import { type DamageValue, parseDamageValue } from '../card/damage.ts';
import { remembering } from '../remember.ts';
import { ABILITIES, isSpecialCode, SPECIAL_CODES } from './table.ts';

/** A dash is kept apart from 0, so that a special prints as it was written. */
export type SpecialValue = DamageValue | '-';

export type Special =
  /** `LRM1/2/2`, `IF0*` */
  | { kind: 'damage'; code: string; values: SpecialValue[] }
  /** `TUR(3/4/4,IF4)`, `TUR2(AMS)` */
  | { kind: 'turret'; code: string; values: SpecialValue[]; inside: Special[] }
  /** `JMPS2`, `CT0.5`, `C3M2`, `ARTAIS-1`, and `CT40-D2` with its doors */
  | { kind: 'rated'; code: string; rating: number; doors?: number }
  /** `CASE`, `BIM(5A)` with its detail, and whatever is not understood, kept as text */
  | { kind: 'plain'; code: string; detail?: string };

const DAMAGE_CODES = SPECIAL_CODES.filter((code) => ABILITIES[code].hasDamageValues);
const DAMAGE_SPECIAL = new RegExp(`^(${DAMAGE_CODES.join('|')})([\\d-].*)$`);
const TURRET = /^(TUR\d?)\((.+)\)$/;
/** The longest code is tried first, since the digits of BHJ2 and ARTCM7 are part of their names. */
const KNOWN_CODES = SPECIAL_CODES.toSorted((one, other) => other.length - one.length).join('|');
/** An unknown code has two letters at least, so that C3 is not read as a number. */
const RATED_SPECIAL = new RegExp(`^(${KNOWN_CODES}|[A-Z]{2,})-?(\\d+(?:\\.\\d+)?)(?:-D(\\d+))?$`);
const DETAILED_SPECIAL = new RegExp(`^(${KNOWN_CODES})\\((.+)\\)$`);

/**
 * Splits a list at the commas outside parentheses, into tokens in upper case and without spaces.
 * A parenthesis that never closes keeps the rest of the list as one token.
 */
export function splitSpecials(text: string): string[] {
  const tokens: string[] = [];
  let token = '';
  let depth = 0;
  for (const character of text.replace(/\s/g, '').toUpperCase()) {
    if (character === '(') depth += 1;
    if (character === ')') depth = Math.max(0, depth - 1);
    if (character === ',' && depth === 0) {
      tokens.push(token);
      token = '';
    } else token += character;
  }
  return [...tokens, token].filter((each) => each !== '');
}

function parseValues(text: string): SpecialValue[] | null {
  const values = text.split('/').map((value) => (value === '-' ? value : parseDamageValue(value)));
  return values.length <= 4 && values.every((value) => value !== null) ? values : null;
}

function parseEquipment(token: string): Special {
  if (isSpecialCode(token)) return { kind: 'plain', code: token };
  const [, weapon, list = ''] = DAMAGE_SPECIAL.exec(token) ?? [];
  const values = parseValues(list);
  if (weapon && values) return { kind: 'damage', code: weapon, values };
  const [, code, rating, doors] = RATED_SPECIAL.exec(token) ?? [];
  if (code) return { kind: 'rated', code, rating: Number(rating), ...(doors && { doors: Number(doors) }) };
  const [, detailed, detail] = DETAILED_SPECIAL.exec(token) ?? [];
  return detailed ? { kind: 'plain', code: detailed, detail } : { kind: 'plain', code: token };
}

function parseTurret(token: string): Special | null {
  const [, code, contents = ''] = TURRET.exec(token) ?? [];
  if (!code) return null;
  const tokens = splitSpecials(contents);
  const values = parseValues(tokens[0] ?? '');
  return {
    kind: 'turret',
    code,
    values: values ?? [],
    inside: tokens.slice(values ? 1 : 0).map(parseEquipment),
  };
}

function readSpecial(token: string): Special {
  const special = parseTurret(token) ?? parseEquipment(token);
  return printSpecial(special) === token ? special : { kind: 'plain', code: token };
}

const rememberedSpecial = remembering(readSpecial);

/** Reads one token of `splitSpecials`. Whatever would not print back the same is kept as text. */
export function parseSpecial(token: string): Special {
  return rememberedSpecial(token);
}

export function printSpecial(special: Special): string {
  switch (special.kind) {
    case 'damage':
      return `${special.code}${special.values.join('/')}`;
    case 'turret': {
      const values = special.values.length > 0 ? [special.values.join('/')] : [];
      return `${special.code}(${[...values, ...special.inside.map(printSpecial)].join(',')})`;
    }
    case 'rated': {
      const { code, rating, doors } = special;
      const dash = isSpecialCode(code) && ABILITIES[code].dashed ? '-' : '';
      return `${code}${dash}${rating}${doors === undefined ? '' : `-D${doors}`}`;
    }
    case 'plain':
      return special.detail ? `${special.code}(${special.detail})` : special.code;
  }
}

/** The specials that are mounted in a turret. */
export function turretSpecials(tokens: readonly string[]): Special[] {
  return tokens.map(parseSpecial).flatMap((special) => (special.kind === 'turret' ? special.inside : []));
}

/** A card's own entries, and then those in its turrets. */
export function allSpecials(tokens: readonly string[]): Special[] {
  return [...tokens.map(parseSpecial), ...turretSpecials(tokens)];
}

/** For other programs, which may ask about any code. The engine asks `abilitiesOf`. */
export function hasSpecial(tokens: readonly string[], ...codes: string[]): boolean {
  return allSpecials(tokens).some(({ code }) => codes.includes(code));
}
