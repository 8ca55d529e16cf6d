/** Every type of card, with the family whose rules it follows. */
export const UNIT_TYPES = {
  BM: { label: 'BattleMech', family: 'mech' },
  IM: { label: 'IndustrialMech', family: 'mech' },
  PM: { label: 'ProtoMech', family: 'protoMech' },
  CV: { label: 'Combat vehicle', family: 'vehicle' },
  SV: { label: 'Support vehicle', family: 'vehicle' },
  BA: { label: 'Battle armor', family: 'infantry' },
  CI: { label: 'Conventional infantry', family: 'infantry' },
  AF: { label: 'Aerospace fighter', family: 'aerospace' },
  CF: { label: 'Conventional fighter', family: 'aerospace' },
  SC: { label: 'Small craft', family: 'aerospace' },
  DS: { label: 'Spheroid DropShip', family: 'aerospace' },
  DA: { label: 'Aerodyne DropShip', family: 'aerospace' },
  JS: { label: 'JumpShip', family: 'aerospace' },
  WS: { label: 'WarShip', family: 'aerospace' },
  SS: { label: 'Space station', family: 'aerospace' },
  MS: { label: 'Mobile structure', family: 'structure' },
  BD: { label: 'Building', family: 'structure' },
} as const;

export type UnitType = keyof typeof UNIT_TYPES;
export type Family = (typeof UNIT_TYPES)[UnitType]['family'];

export const UNIT_TYPE_CODES = Object.keys(UNIT_TYPES) as UnitType[];

/** A printed card and its pilot's Skill, as plain JSON. Nothing here changes in play: see `Condition`. */
export interface Card {
  name: string;
  type: UnitType;
  size: number;
  /** As printed: `10"/6"j`, or thrust such as `6a`. */
  move: string;
  /** As printed: `3/3/0*`, with a fourth value only when it is not 0. */
  damage: string;
  /** OV: the most overheat that one attack may use. */
  overheat: number;
  armor: number;
  structure: number;
  /** Upper case, without spaces: `['CASE', 'TUR(2/2/1,IF1)']`. */
  specials: string[];
  skill: number;
  /** PV at Skill 4. */
  basePoints: number;
  role?: string;
  /** When the design was introduced. */
  year?: number;
  /** An aerospace unit's damage threshold. */
  threshold?: number;
  /** A large craft's firing arcs: `Front: 3/3/1/-, MSL1/1/1/1, ENE`. */
  arcs?: string[];
}

/** The type that a code in any case stands for, or null. */
export function parseUnitType(text: string): UnitType | null {
  const code = text.trim().toUpperCase();
  return UNIT_TYPE_CODES.find((type) => type === code) ?? null;
}

export function familyOf(type: UnitType): Family {
  return UNIT_TYPES[type].family;
}

/** p. 52 */
export function tracksHeat(type: UnitType): boolean {
  return familyOf(type) === 'mech' || type === 'AF';
}

/** Small craft, DropShips and what is bigger still, which fire by arc (p. 187). */
export function isLargeCraft(type: UnitType): boolean {
  return familyOf(type) === 'aerospace' && type !== 'AF' && type !== 'CF';
}
