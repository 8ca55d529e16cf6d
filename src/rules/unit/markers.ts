import { table } from '../working.ts';

export interface MarkerRow {
  label: string;
  text: string;
  /** `round` and `game` count at once. `nextRound` counts from this End Phase until the next one. */
  lasts: 'round' | 'nextRound' | 'game';
  /** On the marked unit's own attacks. The same label counts once. */
  toHit?: { value: number; weaponsOnly: boolean };
  slowsInches?: number;
  /** It takes 2" off Move, though not below 2", and 1 off TMM, besides any other slowing (p. 93). */
  shakes?: true;
  /** Each hit that leaves one counts. */
  addsUp?: true;
}

const ON_WEAPONS = { value: 1, weaponsOnly: true };

const MARKER_ROWS = {
  designated: {
    label: 'TAG',
    text: 'Indirect fire at it takes no modifier for its spotter, and semi-guided missiles can follow it.',
    lasts: 'round',
  },
  spotted: {
    label: 'Spotted',
    text: 'TAG missed it, but it is spotted by a unit that counts as having attacked.',
    lasts: 'round',
  },
  narc: {
    label: 'Narc',
    text: "Missile units deal it 1 more, unless it is in its own side's ECM.",
    lasts: 'game',
  },
  explosivePod: {
    label: 'Explosive pod',
    text: 'Every second pod that hits it in this round deals 1 damage.',
    lasts: 'round',
    addsUp: true,
  },
  delayedPod: {
    label: 'Delayed pod',
    text: 'The unit that fired them may later set them off as its attack, for 1 damage from every two.',
    lasts: 'game',
    addsUp: true,
  },
  ecmPod: { label: 'ECM pod', text: 'It counts as standing in an enemy ECM field.', lasts: 'nextRound' },
  haywire: {
    label: 'Haywire',
    text: 'Its weapon attacks are at +1, and it cannot spot.',
    lasts: 'nextRound',
    toHit: ON_WEAPONS,
  },
  pulse: {
    label: 'Magnetic pulse',
    text: 'Its weapon attacks are at +1.',
    lasts: 'nextRound',
    toHit: ON_WEAPONS,
  },
  slowingPulse: {
    label: 'Magnetic pulse',
    text: 'Its weapon attacks are at +1, and it has 2" less Move.',
    lasts: 'nextRound',
    toHit: ON_WEAPONS,
    slowsInches: 2,
  },
  interference: {
    label: 'Interference',
    text: 'Its attacks are at +1.',
    lasts: 'nextRound',
    toHit: { value: 1, weaponsOnly: false },
  },
  shutDown: {
    label: 'Shocked',
    text: 'It is shut down: it cannot move or attack, and is an immobile target.',
    lasts: 'nextRound',
  },
  intimidated: {
    label: 'Intimidated',
    text: 'It has 2" less Move and 1 less TMM, and attacks the unit that did this at +1. That ends if it begins a phase out of its sight or over 24" away.',
    lasts: 'nextRound',
    shakes: true,
  },
  enraged: {
    label: 'Enraged',
    text: 'It must close on the unit that did this by the straightest way, and aim at it whatever can reach. That ends if it begins a phase out of its sight or over 24" away.',
    lasts: 'nextRound',
  },
} satisfies Record<string, MarkerRow>;

/** What an attack leaves on a unit besides damage and heat. */
export type UnitMarker = keyof typeof MARKER_ROWS;

export const UNIT_MARKERS = table<Record<UnitMarker, MarkerRow>>(
  'Markers on a unit',
  '86–93, 143–150',
  MARKER_ROWS,
);
export const UNIT_MARKER_NAMES = Object.keys(MARKER_ROWS) as UnitMarker[];

const LASTING: Record<MarkerRow['lasts'], string> = {
  round: 'this round',
  nextRound: 'the next round',
  game: 'the rest of the game',
};

export function describeMarker(marker: UnitMarker): string {
  const { label, text, lasts } = UNIT_MARKERS.rows[marker];
  return `Mark it "${label}" for ${LASTING[lasts]}. ${text}`;
}

export function isMarked({ markers }: { markers?: readonly UnitMarker[] }, marker: UnitMarker): boolean {
  return markers?.includes(marker) ?? false;
}
