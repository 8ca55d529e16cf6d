export const SKILL = { best: 0, standard: 4, worst: 7 } as const;

/** How large a card's values may be. A force file and a game accept exactly the same cards. */
export const CARD_RANGES = {
  size: { label: 'Size', min: 1, max: 5 },
  overheat: { label: 'OV', min: 0, max: 9 },
  armor: { label: 'Armor', min: 0, max: 9999 },
  structure: { label: 'Structure', min: 1, max: 9999 },
  skill: { label: 'Skill', min: SKILL.best, max: SKILL.worst },
  basePoints: { label: 'PV', min: 0, max: 99_999 },
  year: { label: 'Year', min: 1000, max: 9999 },
  threshold: { label: 'Threshold', min: 0, max: 999 },
} as const;

export const CARD_LIMITS = {
  nameLength: 120,
  specials: 60,
  arcs: 4,
  /** Of one special or arc. */
  textLength: 200,
  effects: 50,
} as const;
