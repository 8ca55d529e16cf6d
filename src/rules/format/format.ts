/** A format: the limits within which a force is built. Every limit is optional, and one that is absent is not checked. */

export const FORMAT_NUMBERS = {
  points: { label: 'Points limit', min: 1, max: 99_999 },
  fieldedPoints: { label: 'Points in one game', min: 1, max: 99_999 },
  units: { label: 'Units', min: 1, max: 1000 },
  fieldedUnits: { label: 'Units in one game', min: 1, max: 1000 },
  leastUnitPoints: { label: 'Least PV of a unit', min: 1, max: 999 },
  mechs: { label: "'Mechs", min: 0, max: 1000 },
  vehicles: { label: 'Combat vehicles', min: 0, max: 1000 },
  infantry: { label: 'Infantry', min: 0, max: 1000 },
  protoMechs: { label: 'ProtoMechs', min: 0, max: 1000 },
  others: { label: 'All other types', min: 0, max: 1000 },
  bestSkill: { label: 'Best Skill', min: 0, max: 7 },
  worstSkill: { label: 'Worst Skill', min: 0, max: 7 },
  unitsAtSkillLimits: { label: 'Units at those Skills', min: 0, max: 1000 },
  perChassis: { label: 'Units of one chassis', min: 1, max: 1000 },
  strongJump: { label: 'JMPS, added up', min: 0, max: 99 },
} as const;

export type FormatNumber = keyof typeof FORMAT_NUMBERS;

export const FORMAT_NUMBER_KEYS = Object.keys(FORMAT_NUMBERS) as FormatNumber[];

export const FORMAT_SWITCHES = ['distinctVariants', 'protoMechsInFives', 'perPlayer'] as const;

export const FORMAT_LIMITS = {
  nameLength: 30,
  bannedSpecials: 20,
  specialLength: 12,
  unchecked: 12,
  uncheckedLength: 160,
} as const;

export interface ForceFormat extends Partial<Record<FormatNumber, number>> {
  name?: string;
  /** No card twice, except infantry, ProtoMechs and troop carriers. */
  distinctVariants?: boolean;
  /** A game has five ProtoMechs or none. */
  protoMechsInFives?: boolean;
  /** In a game the limits hold for each player, and not for each side. */
  perPlayer?: boolean;
  /** Codes, such as `DRO`. */
  bannedSpecials?: string[];
  /** Rules that the cards cannot decide, each as a sentence for the players. */
  unchecked?: string[];
}

/** Wolfnet's tournament format, version 3.0. It is not in the rulebook, and the organisers' packet governs. */
export const AS350: ForceFormat = {
  name: 'AS350',
  points: 350,
  fieldedPoints: 250,
  units: 16,
  fieldedUnits: 10,
  leastUnitPoints: 7,
  mechs: 12,
  vehicles: 6,
  infantry: 5,
  protoMechs: 5,
  others: 0,
  bestSkill: 2,
  worstSkill: 6,
  unitsAtSkillLimits: 2,
  perChassis: 2,
  strongJump: 2,
  distinctVariants: true,
  protoMechsInFives: true,
  bannedSpecials: ['DRO'],
  unchecked: [
    'All units come from one faction in one era, or from its general list.',
    'No unit is experimental, unofficial or extinct, and only one may be unique.',
    'Each trailer has a unit with HTC to pull it.',
    'Artillery cards count toward the points: 5 for a Thumper and 8 for a Sniper.',
    'Nobody uses ART, BOMB, DCC, HPG or MDS, although a card may have them.',
  ],
};

/** The points that a whole force may have, or the part of it that is `fielded` in one game. */
export function pointsLimit(format: ForceFormat, fielded: boolean): number | undefined {
  return (fielded ? format.fieldedPoints : undefined) ?? format.points;
}

/** "AS350", "300 points", or for a format with neither a name nor a points limit, "House format". */
export function formatName({ name, points }: ForceFormat): string {
  return name ?? (points === undefined ? 'House format' : `${points.toLocaleString('en')} points`);
}

/** Totals within 5% of each other make a fair game (p. 28). */
export function areEven(totals: readonly number[]): boolean {
  return 20 * Math.min(...totals) >= 19 * Math.max(...totals);
}
