import type { Ability, Trait } from './ability.ts';
import * as aerospace from './entries/aerospace.ts';
import * as artillery from './entries/artillery.ts';
import * as bays from './entries/bays.ts';
import * as criticals from './entries/criticals.ts';
import * as defences from './entries/defences.ts';
import * as electronics from './entries/electronics.ts';
import * as extras from './entries/extras.ts';
import * as fire from './entries/fire.ts';
import * as forms from './entries/forms.ts';
import * as gear from './entries/gear.ts';
import * as movement from './entries/movement.ts';
import * as transport from './entries/transport.ts';
import * as weapons from './entries/weapons.ts';

export type SpecialCode = keyof (typeof aerospace &
  typeof artillery &
  typeof bays &
  typeof criticals &
  typeof defences &
  typeof electronics &
  typeof extras &
  typeof fire &
  typeof forms &
  typeof gear &
  typeof movement &
  typeof transport &
  typeof weapons);

/** Every special that the engine knows. The parser, the glossary, the sums and the screens' chips all read this. */
export const ABILITIES: Readonly<Record<SpecialCode, Ability>> = {
  ...aerospace,
  ...artillery,
  ...bays,
  ...criticals,
  ...defences,
  ...electronics,
  ...extras,
  ...fire,
  ...forms,
  ...gear,
  ...movement,
  ...transport,
  ...weapons,
};

/** In alphabetical order. */
export const SPECIAL_CODES = (Object.keys(ABILITIES) as SpecialCode[]).sort();

/** The specials that make an extra attack. */
export const EXTRA_CODES = SPECIAL_CODES.filter((code) => ABILITIES[code].hooks?.extra);

/** The specials that an attack may name as the one that fires. */
export const WEAPON_CODES = SPECIAL_CODES.filter(
  (code) => ABILITIES[code].hasDamageValues || ABILITIES[code].hooks?.extra,
);

export function isSpecialCode(code: string): code is SpecialCode {
  return Object.hasOwn(ABILITIES, code);
}

export function codesWith(trait: Trait): SpecialCode[] {
  return SPECIAL_CODES.filter((code) => ABILITIES[code].hooks?.traits?.includes(trait));
}
