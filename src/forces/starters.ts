/** Lances for a player who has no cards yet. Each is just within 150 points, so any two make an even game. */
import { undamaged } from '../rules/card/condition.ts';
import type { FormationName } from '../rules/formations/table.ts';
import type { Force } from './force.ts';
import { type MadeUp, madeUpCard } from './madeUpCards.ts';

export interface Starter {
  force: Force;
  /** How it plays. */
  about: string;
}

function starter(
  name: string,
  about: string,
  formation: FormationName | null,
  ...crews: [MadeUp, skill: number][]
): Starter {
  const units = crews.map(([key, skill]) => ({ card: madeUpCard(key, skill), condition: undamaged() }));
  return { about, force: { name, lances: [{ name, units, ...(formation && { formation }) }] } };
}

export const STARTERS: readonly Starter[] = [
  starter(
    'Hearthguard',
    "Four sturdy 'Mechs. The easiest to begin with.",
    'Battle',
    ['kiln', 4],
    ['kiln', 4],
    ['dowser', 4],
    ['lantern', 4],
  ),
  starter(
    'Quick Wrens',
    "Fast 'Mechs that strike from the flank.",
    'Striker',
    ['lantern', 3],
    ['whinchat', 3],
    ['whinchat', 3],
    ['sandpiper', 3],
  ),
  starter(
    'Long Rain',
    "Missile 'Mechs that keep their distance.",
    'Fire',
    ['dowser', 3],
    ['dowser', 4],
    ['heathcock', 3],
    ['heathcock', 4],
  ),
  starter(
    'Night Lamps',
    'Veteran scouts that are hard to hit.',
    'Recon',
    ['glowworm', 2],
    ['glowworm', 3],
    ['whinchat', 3],
    ['sandpiper', 3],
  ),
  starter(
    'Millstones',
    "Two heavy 'Mechs and two tanks, slow and thick-skinned.",
    'Assault',
    ['bellows', 4],
    ['dowser', 4],
    ['barrow', 4],
    ['barrow', 4],
  ),
  starter(
    'Harbour Watch',
    "Combined arms: a 'Mech, a tank, a hovercraft and battle armor.",
    // It qualifies only for Support, which needs another formation beside it.
    null,
    ['breakwater', 3],
    ['barrow', 3],
    ['skimmer', 3],
    ['limpets', 3],
  ),
];
