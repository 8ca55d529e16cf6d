import type { Ability, Trait } from './ability.ts';
import * as criticals from './entries/criticals.ts';
import * as defences from './entries/defences.ts';
import * as fire from './entries/fire.ts';
import * as movement from './entries/movement.ts';
import * as weapons from './entries/weapons.ts';

export type SpecialCode = keyof (typeof criticals &
  typeof defences &
  typeof fire &
  typeof movement &
  typeof weapons);

/** Every special that the engine knows. The parser, the glossary, the sums and the screens' chips all read this. */
export const ABILITIES: Readonly<Record<SpecialCode, Ability>> = {
  ...criticals,
  ...defences,
  ...fire,
  ...movement,
  ...weapons,
};

/** In alphabetical order. */
export const SPECIAL_CODES = (Object.keys(ABILITIES) as SpecialCode[]).sort();

export function isSpecialCode(code: string): code is SpecialCode {
  return Object.hasOwn(ABILITIES, code);
}

export function codesWith(trait: Trait): SpecialCode[] {
  return SPECIAL_CODES.filter((code) => ABILITIES[code].hooks?.traits?.includes(trait));
}
