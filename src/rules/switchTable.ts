import type { AllSwitches, PresetName, SwitchName } from './switches.ts';

export const PRESET_LABELS: Record<PresetName, string> = { club: 'Club rules', seventh: '7th printing' };

export interface SwitchDescription<Name extends SwitchName = SwitchName> {
  label: string;
  /** Fire switches matter only in a game with fire and smoke. */
  group: 'core' | 'fire';
  options: Record<AllSwitches[Name], string>;
}

export const SWITCH_TABLE: { [Name in SwitchName]: SwitchDescription<Name> } = {
  chargeDamage: {
    label: 'Charge damage',
    group: 'core',
    options: {
      byDistance: 'Inches moved × Size ÷ 8, to the nearest point',
      byTmm: 'Size + half the TMM, rounded down. The attacker also takes that half',
    },
  },
  deathFromAbove: {
    label: 'Death From Above',
    group: 'core',
    options: {
      plain: 'No extras',
      extras:
        '+1 damage with JMPS2 or more, −1 with JMPW2 or more, an extra critical roll, no woods or cover',
    },
  },
  deepWater: {
    label: 'Water 2" or deeper',
    group: 'core',
    options: { plusSix: '+6" of Move for each inch', plusThree: '+3" of Move for each inch' },
  },
  weaponHit: {
    label: 'Weapon Hit steps',
    group: 'core',
    options: { toZero: '2, 1, 0', toMinimal: '2, 1, 0*, 0' },
  },
  lightWoods: {
    label: 'Light woods',
    group: 'core',
    options: {
      overSix: 'More than 6" blocks sight',
      fromSix: '6" or more blocks sight. Woods within 2" of the attacker add nothing',
    },
  },
  hullDown: {
    label: 'Hull down',
    group: 'core',
    options: {
      simple: '+1 to hit it, except from the rear',
      full: "+1 except from the rear, with no movement modifier or partial cover. A 'Mech deals 1 less and a ProtoMech half; a vehicle fires only its turret",
    },
  },
  variableDamage: {
    label: 'Variable damage (p. 174)',
    group: 'core',
    options: {
      off: 'A hit deals its full damage',
      damageRolls: 'Multiple damage rolls: 1D6 a point, each 3 or more counts, at least 1',
      attackRolls: 'Multiple attack rolls: 2D6 a point, and the hits count as one attack',
    },
  },
  blastException: {
    label: 'A blast cannot put out a fire when',
    group: 'fire',
    options: { infernoFire: 'Inferno started the fire', infernoBlast: 'The blast itself is inferno' },
  },
  dissipation: {
    label: 'A successful dissipation roll',
    group: 'fire',
    options: { clears: 'Clears the smoke', thins: 'Turns heavy smoke light, and clears light smoke' },
  },
  fireAffects: {
    label: 'Fire affects a unit that',
    group: 'fire',
    options: { anyoneInside: 'Enters it, crosses it or stays in it', moversOnly: 'Enters it or crosses it' },
  },
  dissipationRolls: {
    label: 'Dissipation rolls',
    group: 'fire',
    options: { on: 'Roll for smoke in every End Phase', off: 'Leave them out' },
  },
  spotterMovement: {
    label: "The spotter's own movement",
    group: 'core',
    options: {
      ignored: 'Adds nothing to indirect fire',
      added: 'Counts on indirect fire: −1 if it stood still, +2 if it jumped',
    },
  },
  munitions: {
    label: 'Alternate munitions (p. 143)',
    group: 'core',
    options: {
      off: 'Standard ammunition only',
      on: 'AC, LRM, SRM, IATM, Narc, artillery and bombs have special kinds',
    },
  },
  darkness: {
    label: 'Light (p. 62)',
    group: 'core',
    options: {
      day: 'Daylight',
      dusk: 'Dusk or dawn: +1 without a searchlight',
      night: 'Night: +2 without a searchlight',
      moonless: 'Moonless night: +3 without a searchlight',
      pitchBlack: 'Pitch black: +4 without a searchlight',
    },
  },
};
