/** The points on which printings and clubs differ, each with its options. `SWITCH_TABLE` has their wording. */
export const SWITCH_OPTIONS = {
  chargeDamage: ['byDistance', 'byTmm'],
  deathFromAbove: ['plain', 'extras'],
  deepWater: ['plusSix', 'plusThree'],
  weaponHit: ['toZero', 'toMinimal'],
  lightWoods: ['overSix', 'fromSix'],
  hullDown: ['simple', 'full'],
  variableDamage: ['off', 'damageRolls', 'attackRolls'],
  blastException: ['infernoFire', 'infernoBlast'],
  dissipation: ['clears', 'thins'],
  fireAffects: ['anyoneInside', 'moversOnly'],
  dissipationRolls: ['on', 'off'],
} as const;

export type SwitchName = keyof typeof SWITCH_OPTIONS;
export type RuleSwitches = { [Name in SwitchName]: (typeof SWITCH_OPTIONS)[Name][number] };

export const SWITCH_NAMES = Object.keys(SWITCH_OPTIONS) as SwitchName[];
export const PRESET_NAMES = ['club', 'seventh'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Readonly<RuleSwitches>>> = {
  club: {
    chargeDamage: 'byDistance',
    deathFromAbove: 'plain',
    deepWater: 'plusSix',
    weaponHit: 'toZero',
    lightWoods: 'overSix',
    hullDown: 'simple',
    variableDamage: 'off',
    blastException: 'infernoFire',
    dissipation: 'clears',
    fireAffects: 'anyoneInside',
    dissipationRolls: 'on',
  },
  seventh: {
    chargeDamage: 'byTmm',
    deathFromAbove: 'extras',
    deepWater: 'plusThree',
    weaponHit: 'toMinimal',
    lightWoods: 'fromSix',
    hullDown: 'full',
    variableDamage: 'off',
    blastException: 'infernoBlast',
    dissipation: 'thins',
    fireAffects: 'moversOnly',
    dissipationRolls: 'on',
  },
};

export const DEFAULT_RULES: Readonly<RuleSwitches> = PRESETS.club;

const DISPUTED = SWITCH_NAMES.filter((name) => PRESETS.club[name] !== PRESETS.seventh[name]);

/** What choosing a preset sets. It leaves alone the options that both presets share. */
export function presetSwitches(preset: PresetName): Partial<RuleSwitches> {
  return Object.fromEntries(DISPUTED.map((name) => [name, PRESETS[preset][name]]));
}

/** The preset that these switches follow, or null for a mix. */
export function presetOf(rules: RuleSwitches): PresetName | null {
  return (
    PRESET_NAMES.find((preset) => DISPUTED.every((name) => PRESETS[preset][name] === rules[name])) ?? null
  );
}
