/** A card's Move and TMM after its hits, its pilot, its heat and its markers, in that order. */

import { abilitiesOf } from '../abilities/abilities.ts';
import { cardTmm, type MoveValue, parseMove, printMove } from '../card/move.ts';
import { type Piloted, pilotOf } from '../pilots/pilot.ts';
import { adjust, type Part, part, type Working } from '../working.ts';
import { type Worn, wornSpeed } from './effects.ts';
import { feltHeat, heatLevel } from './heat.ts';
import { UNIT_MARKERS, type UnitMarker } from './markers.ts';
import { MINIMUM_MOVE_INCHES, sprintInches } from './moveModes.ts';
import type { Status } from './status.ts';

export type Mobility = Pick<
  Status,
  'move' | 'motive' | 'ground' | 'jump' | 'sprint' | 'tmm' | 'jumpTmm' | 'hasMove' | 'immobile'
> & { immobilised: boolean };

/** What holds a unit back for the time being. */
export interface Hindrances extends Piloted {
  heat: number;
  slowing: Part | undefined;
  /** The label of the marker that has shaken it. */
  shakenBy: string | undefined;
}

const NO_MOVE: MoveValue = { amount: 0, suffix: '', thrust: false };
const SHAKEN_LOSS = { inches: 2, tmm: 1 } as const;

/** Only the most that any one marker takes off its Move counts, since they do not stack. */
export function markerHindrances(
  markers: readonly UnitMarker[] = [],
): Pick<Hindrances, 'slowing' | 'shakenBy'> {
  const rows = markers.map((marker) => UNIT_MARKERS.rows[marker]);
  const [most] = rows.toSorted((a, b) => (b.slowsInches ?? 0) - (a.slowsInches ?? 0));
  return {
    slowing: most?.slowsInches ? part(most.label, -most.slowsInches) : undefined,
    shakenBy: rows.find(({ shakes }) => shakes)?.label,
  };
}

/** Neither TSM nor a pilot can bring back a Move that damage has taken away. */
function changed(speed: Working, label: string, change = 0): Working {
  return speed.total === 0 ? speed : adjust(speed, label, Math.max(0, speed.total + change));
}

function lastingSpeed(worn: Worn, unit: Piloted, what: 'move' | 'tmm', printed: number): Working {
  const speed = wornSpeed(worn, what, printed);
  const hopper = pilotOf(unit).with('shrugsOffMpHit');
  const first = worn.effects.indexOf('mp');
  if (!hopper || first < 0) return speed;
  const spared = wornSpeed({ ...worn, effects: worn.effects.toSpliced(first, 1) }, what, printed);
  return adjust(speed, hopper.title, spared.total);
}

function driven(speed: Working, unit: Piloted, thrust: boolean): Working {
  return pilotOf(unit).list.reduce(
    (before, { title, hooks }) => changed(before, title, thrust ? hooks?.move?.thrust : hooks?.move?.inches),
    speed,
  );
}

/** The sprint that goes with this ground Move, which counts the pilot's own inches already. */
export function sprintOf(ground: number, unit: Piloted): number {
  const move = pilotOf(unit).list.find(({ hooks }) => hooks?.move?.sprintInches)?.hooks?.move;
  if (!move?.sprintInches || ground === 0) return sprintInches(ground);
  return sprintInches(Math.max(0, ground - move.inches)) + move.sprintInches;
}

/** `halt` names what has stopped it altogether. */
export function mobility(worn: Worn, unit: Hindrances, halt: string | null): Mobility {
  const { card } = worn;
  const { slowing, shakenBy } = unit;
  const values = parseMove(card.move, card.type) ?? [];
  const [first = NO_MOVE] = values;
  const level = heatLevel(feltHeat(unit));
  const tolerance = pilotOf(unit).with('heatTolerant');
  const heatLabel = tolerance ? `Heat (${tolerance.title})` : 'Heat';
  const heatMove = abilitiesOf(card.specials).list.find(({ hooks }) => hooks.heatMove)?.hooks.heatMove;
  const heatInches = level && (heatMove?.(level) ?? level.groundMove);
  const shaken = (speed: Working, loss: number, floor: number): Working =>
    shakenBy && speed.total > floor ? adjust(speed, shakenBy, Math.max(floor, speed.total - loss)) : speed;
  const halted = (speed: Working): Working => {
    if (halt) return adjust(speed, halt, 0);
    const slowed = slowing ? changed(speed, slowing.label, slowing.value) : speed;
    return shaken(slowed, SHAKEN_LOSS.inches, MINIMUM_MOVE_INCHES);
  };
  const lasting = (value: MoveValue): Working => lastingSpeed(worn, unit, 'move', value.amount);
  const onGround = (value: MoveValue): Working =>
    halted(changed(driven(lasting(value), unit, value.thrust), heatLabel, value.thrust ? 0 : heatInches));

  const ground = onGround(first);
  const jump = halted(lasting(values.find((value) => value.suffix === 'j') ?? NO_MOVE));
  const current = values.map((value) => ({
    ...value,
    amount: (value.suffix === 'j' ? jump : onGround(value)).total,
  }));
  // `8"j` stands for two values, and heat parts them.
  if (first.suffix === 'j' && ground.total !== jump.total)
    current.unshift({ ...NO_MOVE, amount: ground.total });

  const immobile = current.every((value) => value.amount === 0);
  const hasMove = values.some((value) => lasting(value).total > 0);
  const tmm = lastingSpeed(worn, unit, 'tmm', cardTmm(card) ?? 0);
  const stopped = (speed: Working): Working =>
    immobile ? adjust(speed, halt ?? 'Immobile', 0) : shaken(speed, SHAKEN_LOSS.tmm, 0);
  return {
    move: printMove(current),
    motive: first.suffix,
    ground,
    jump,
    sprint: first.thrust ? 0 : sprintOf(ground.total, unit),
    tmm: stopped(changed(tmm, heatLabel, level?.groundTmm)),
    jumpTmm: stopped(tmm),
    hasMove,
    immobile,
    immobilised: !hasMove && values.some((value) => value.amount > 0),
  };
}

/** What its pilot makes of a move wholly on paving or ice, before the bonus that a road gives any vehicle. */
export function pavedMove(
  status: Pick<Status, 'ground' | 'sprint' | 'pilotAbilities'>,
): { title: string; ground: number; sprint: number } | null {
  const ability = pilotOf(status).list.find(({ hooks }) => hooks?.paved);
  const paved = ability?.hooks?.paved;
  if (!ability || !paved || status.ground.total === 0) return null;
  return {
    title: ability.title,
    ground: status.ground.total + paved.inches,
    sprint: status.sprint + paved.sprintInches,
  };
}
