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
  spotterMovement: ['ignored', 'added'],
  munitions: ['off', 'on'],
  darkness: ['day', 'dusk', 'night', 'moonless', 'pitchBlack'],
} as const;

export type SwitchName = keyof typeof SWITCH_OPTIONS;
export type AllSwitches = { [Name in SwitchName]: (typeof SWITCH_OPTIONS)[Name][number] };

/** Other programs and stored games may leave these out, and then they are as in the default rules. */
type OptionalSwitch = 'spotterMovement' | 'munitions' | 'darkness';
export type RuleSwitches = Omit<AllSwitches, OptionalSwitch> & Partial<Pick<AllSwitches, OptionalSwitch>>;

export const SWITCH_NAMES = /* @__PURE__ */ Object.keys(SWITCH_OPTIONS) as SwitchName[];
export const PRESET_NAMES = ['club', 'seventh'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Readonly<AllSwitches>>> = {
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
    spotterMovement: 'ignored',
    munitions: 'off',
    darkness: 'day',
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
    spotterMovement: 'added',
    munitions: 'off',
    darkness: 'day',
  },
};

export const DEFAULT_RULES: Readonly<AllSwitches> = PRESETS.club;

function disputed(): SwitchName[] {
  return SWITCH_NAMES.filter((name) => PRESETS.club[name] !== PRESETS.seventh[name]);
}

/** What choosing a preset sets. It leaves alone the options that both presets share. */
export function presetSwitches(preset: PresetName): Partial<RuleSwitches> {
  return Object.fromEntries(disputed().map((name) => [name, PRESETS[preset][name]]));
}

function follows(rules: Partial<RuleSwitches>, preset: PresetName): boolean {
  const { spotterMovement = PRESETS[preset].spotterMovement } = rules;
  const named = { ...rules, spotterMovement };
  return disputed().every((name) => PRESETS[preset][name] === named[name]);
}

/** The preset that these switches follow, or null for a mix. */
export function presetOf(rules: RuleSwitches): PresetName | null {
  return PRESET_NAMES.find((preset) => follows(rules, preset)) ?? null;
}

/** A change that names a whole preset but for the spotter's switch, as stored games do, means that preset. */
export function withSwitches(rules: RuleSwitches, change: Partial<RuleSwitches> = {}): RuleSwitches {
  const preset = PRESET_NAMES.find((each) => follows(change, each));
  return { ...rules, ...change, ...(preset && presetSwitches(preset)) };
}

export function switchValue<Name extends SwitchName>(rules: RuleSwitches, name: Name): AllSwitches[Name] {
  const named: Partial<AllSwitches> = rules;
  return named[name] ?? DEFAULT_RULES[name];
}
