/** What each formation asks of its units (pp. 115–123). */

import type { FormationName } from './table.ts';
import { ANY, type CardTrait, type Role, type Stat } from './traits.ts';

/** A number of units, or a share. Shares round up, but `most` is more than half and `nearlyThreeQuarters` goes to the nearest. */
export type Amount = number | 'half' | 'most' | 'threeQuarters' | 'nearlyThreeQuarters';

export type Requirement =
  | { rule: 'all'; trait: CardTrait }
  | { rule: 'some'; amount: Amount; trait: CardTrait }
  /** Two pairs, each of one model. It is asked only of a formation that is all vehicles. */
  | { rule: 'pairs'; trait: CardTrait }
  | { rule: 'either'; of: readonly Requirement[] }
  | { rule: 'commander' };

export interface Requirements {
  needs: readonly Requirement[];
  /** If every unit has this role, `needs` are waived. */
  idealRole?: Role;
}

const all = (trait: CardTrait): Requirement => ({ rule: 'all', trait });
const some = (amount: Amount, trait: CardTrait): Requirement => ({ rule: 'some', amount, trait });
const pairs = (trait: CardTrait): Requirement => ({ rule: 'pairs', trait });
const least = (stat: Stat, value: number): CardTrait => ({ stat, least: value });
const sizeUpTo = (most: number): CardTrait => ({ stat: 'size', most });
const size = (value: number): CardTrait => ({ stat: 'size', least: value, most: value });
const role = (...roles: Role[]): CardTrait => ({ roles });
const special = (...specials: string[]): CardTrait => ({ specials });

const COMMANDER: Requirement = { rule: 'commander' };
const HEAVY = least('size', 3);
const CAVALRY = role('Striker', 'Skirmisher');
const ESCORT = role('Sniper', 'Missile Boat', 'Skirmisher', 'Juggernaut');
const FIRE = some('threeQuarters', role('Missile Boat', 'Sniper'));
const FIGHTERS = all({ is: 'fighter' });

const ASSAULT: Requirement[] = [
  some(3, HEAVY),
  all(least('size', 2)),
  all(least('armor', 5)),
  some('threeQuarters', least('medium', 3)),
  { rule: 'either', of: [some(1, role('Juggernaut')), some(2, role('Sniper'))] },
];

export const REQUIREMENTS: Record<FormationName, Requirements> = {
  Battle: {
    idealRole: 'Brawler',
    needs: [some('half', HEAVY), some(3, role('Brawler', 'Sniper', 'Skirmisher'))],
  },
  'Light Battle': {
    needs: [some('threeQuarters', size(1)), all(sizeUpTo(3)), some(1, role('Scout')), pairs(size(1))],
  },
  'Medium Battle': { needs: [some('half', size(2)), all(sizeUpTo(3)), pairs(size(2))] },
  'Heavy Battle': { needs: [some('half', HEAVY), all(least('size', 2)), pairs(HEAVY)] },
  Assault: { idealRole: 'Juggernaut', needs: ASSAULT },
  'Fast Assault': { needs: [...ASSAULT, all({ anyOf: [least('ground', 10), least('jump', ANY)] })] },
  Striker: {
    idealRole: 'Striker',
    needs: [all({ anyOf: [least('ground', 10), least('jump', 8)] }), all(sizeUpTo(3)), some('half', CAVALRY)],
  },
  'Light Striker': {
    needs: [all(least('move', 10)), all(sizeUpTo(2)), some(2, least('long', ANY)), some(2, CAVALRY)],
  },
  'Heavy Striker': {
    needs: [
      all(least('move', 8)),
      some(3, HEAVY),
      all(least('size', 2)),
      some(1, least('long', 2)),
      some(2, CAVALRY),
    ],
  },
  Fire: { idealRole: 'Missile Boat', needs: [FIRE] },
  'Fire Support': { needs: [some(3, special('IF'))] },
  'Artillery Fire': { needs: [some(2, special('ART'))] },
  'Direct Fire': { needs: [some(2, HEAVY), all(least('long', 2))] },
  'Anti-Air': { needs: [FIRE, some(2, special('FLK', 'AC', 'ART'))] },
  Recon: { idealRole: 'Scout', needs: [all(least('move', 10)), some(2, role('Scout', 'Striker'))] },
  'Light Recon': { needs: [all(size(1)), all(least('move', 12)), all(role('Scout'))] },
  'Heavy Recon': {
    needs: [all(least('move', 8)), some(2, least('move', 10)), some(1, HEAVY), some(2, role('Scout'))],
  },
  Pursuit: {
    idealRole: 'Striker',
    needs: [all(sizeUpTo(2)), some('nearlyThreeQuarters', least('move', 12)), some(1, least('medium', 2))],
  },
  Probe: { needs: [all(sizeUpTo(3)), some('threeQuarters', least('move', 10)), all(least('medium', 2))] },
  Sweep: { needs: [all(sizeUpTo(2)), all(least('move', 10)), all(least('short', 2))] },
  Command: { needs: [COMMANDER, some('half', ESCORT), some(1, role('Brawler', 'Striker', 'Scout'))] },
  'Vehicle Command': { needs: [all({ is: 'vehicle' }), COMMANDER, some(2, ESCORT)] },
  Support: { needs: [] },
  'Interceptor Squadron': { needs: [FIGHTERS, some('most', role('Interceptor'))] },
  'Aerospace Superiority Squadron': {
    needs: [FIGHTERS, some('most', role('Interceptor', 'Fast Dogfighter'))],
  },
  'Fire Support Squadron': {
    needs: [FIGHTERS, some('half', role('Fire Support')), all(role('Fire Support', 'Dogfighter'))],
  },
  'Strike Squadron': { needs: [FIGHTERS, some('most', role('Attack', 'Dogfighter'))] },
  'Electronic Warfare Squadron': {
    needs: [
      FIGHTERS,
      some('most', special('PRB', 'LPRB', 'BH', 'ECM', 'AECM', 'LECM', 'WAT', 'TAG', 'LTAG')),
    ],
  },
  'Transport Squadron': { needs: [all({ is: 'aerospace' }), some('half', role('Transport'))] },
};

export function unitsNeeded(amount: Amount, units: number): number {
  if (typeof amount === 'number') return amount;
  const shares = {
    half: Math.ceil(units / 2),
    most: Math.floor(units / 2) + 1,
    threeQuarters: Math.ceil(units * 0.75),
    nearlyThreeQuarters: Math.round(units * 0.75),
  };
  return shares[amount];
}
