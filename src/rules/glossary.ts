import { parseSpecial } from './card/specials.ts';
import { FIRE_PAGES } from './fire/weather.ts';

export interface GlossaryEntry {
  code: string;
  name: string;
  text: string;
  /** Where the rule that it changes is found. */
  pages: string;
}

function section(pages: string, entries: [code: string, name: string, text: string][]): GlossaryEntry[] {
  return entries.map(([code, name, text]) => ({ code, name, text, pages }));
}

const BY_BRA = 'A target with BRA halves the damage of a unit that has it.';
const BY_AMS = 'AMS and BRA work against a unit that has it.';
const LARGE = '1 easier to hit. In fire it takes 1 damage for every 2" of its length that touch the flames.';
const CLEARS = 'May give up its attack to take 3 TF off the woods that it stands in.';
const WADES = 'This ground vehicle may enter water.';

/** Every special that the engine knows, in alphabetical order. */
export const GLOSSARY: readonly GlossaryEntry[] = [
  ...section('32–38', [
    ['AMP', 'Amphibious', WADES],
    ['JMPS', 'Strong jump jets', 'Harder to hit by its number after a jump. Loses 1 whenever TMM is halved.'],
    ['JMPW', 'Weak jump jets', 'Easier to hit by its number after a jump.'],
    ['SEAL', 'Sealed', WADES],
    ['TUR', 'Turret', 'The weapons in the parentheses fire all round.'],
    ['UMU', 'Underwater gear', 'This infantry may enter water.'],
  ]),
  ...section('40–48', [
    ['AC', 'Autocannon', `The damage of its autocannons, by range. ${BY_BRA}`],
    [
      'AFC',
      'Advanced fire control',
      'This IndustrialMech or support vehicle shoots without the usual penalty.',
    ],
    [
      'AM',
      "Anti-'Mech",
      'This infantry may attack in base contact, for its Short damage and an extra critical roll.',
    ],
    [
      'AMS',
      'Anti-missile system',
      'Takes 1 less damage, but at least 1, from indirect fire and from units with IF, LRM or SRM. It covers the rear only from a turret.',
    ],
    ['BFC', 'Basic fire control', 'This support vehicle shoots at +1 instead of +2.'],
    [
      'BRA',
      'Ballistic-reinforced armor',
      'While it has armor, weapon damage from a unit with AC, FLK, IATM, IF, LRM or SRM is halved, rounding up.',
    ],
    ['FLK', 'Flak', 'A miss by 1 or 2 against an airborne target still deals this damage.'],
    [
      'HT',
      'Heat weapons',
      'A hit adds this much heat, by range, or as much damage to a unit that tracks none. It lights fires 2 more easily.',
    ],
    ['IATM', 'Improved ATM', `The damage of these missiles, by range. ${BY_BRA}`],
    [
      'IF',
      'Indirect fire',
      'May deal this damage to a target that a spotter sees, at +1; at +2 if the spotter also attacked.',
    ],
    ['LG', 'Large', LARGE],
    ['LMAS', 'Light mimetic armor', '+2 on weapon attacks against it when it stood still or is immobile.'],
    ['LRM', 'Long-range missiles', `The damage of these missiles, by range. ${BY_AMS}`],
    ['MAS', 'Mimetic armor', '+3 on weapon attacks against it when it stood still or is immobile.'],
    ['MEL', 'Melee weapon', 'Strikes at up to 2" for Size + 1, in place of a standard physical attack.'],
    ['REAR', 'Rear weapons', 'May deal this damage into the rear half, at +1.'],
    [
      'RFA',
      'Reflective armor',
      'Halves HT and the damage of ENE units, and takes 1 off other weapon damage, leaving at least 1. Physical and area damage are doubled.',
    ],
    [
      'SHLD',
      'Shield',
      'Takes 1 less damage, except from indirect, area and heat attacks. Its own weapon attacks are at +1.',
    ],
    ['SLG', 'Super large', LARGE],
    ['SRM', 'Short-range missiles', `The damage of these missiles, by range. ${BY_AMS}`],
    [
      'STL',
      'Stealth',
      'Weapon attacks against it are +1 at Medium and +2 at Long; against battle armor, +1 at Short too.',
    ],
    ['VLG', 'Very large', LARGE],
  ]),
  ...section('49–51', [
    ['ARM', 'Armored components', 'Cancels the first critical roll of the game against it.'],
    ['ARS', 'Armored motive system', 'Takes 1 off its motive damage rolls.'],
    ['BAR', 'Weak armor', 'Every attack that damages it earns a critical roll.'],
    ['CASE', 'Ammunition storage', 'An Ammo Hit deals 1 damage instead of destroying it.'],
    ['CASEII', 'Improved ammunition storage', 'Ignores Ammo Hits.'],
    ['CR', 'Critical-resistant', 'Takes 2 off each critical roll against it; 1 or less is no hit.'],
    ['ENE', 'Energy weapons', 'Ignores Ammo Hits. A target with RFA halves its damage.'],
  ]),
  ...section('52–53', [
    ['OVL', 'Long-range overheat', 'Overheat adds damage at Long range too.'],
    [
      'TSM',
      'Triple-strength myomer',
      'At heat 1 it gains 2" of Move, and above that loses 2" less. While hot, its standard and melee attacks deal 1 more.',
    ],
  ]),
  ...section(FIRE_PAGES, [
    ['ENG', 'Engineering', CLEARS],
    ['FF', 'Firefighter', 'May give up its attack to put out a fire within 2", on 8 or more.'],
    ['FR', 'Fire-resistant', 'Ignores fire and HT.'],
    ['SAW', 'Saw', CLEARS],
  ]),
].toSorted((a, b) => (a.code < b.code ? -1 : 1));

/** The entries for a special as it stands on a card: a turret's own, then those inside it. Empty when it is unknown. */
export function explainSpecial(token: string): GlossaryEntry[] {
  const special = parseSpecial(token);
  const codes =
    special.kind === 'turret' ? ['TUR', ...special.inside.map(({ code }) => code)] : [special.code];
  return codes.flatMap((code) => GLOSSARY.filter((entry) => entry.code === code));
}
