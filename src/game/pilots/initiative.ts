/** What pilots and formations do for a side's Initiative. Screens use all of this on a view. */

import { pointsForSkill } from '../../rules/card/points.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import { isWreck } from '../../rules/unit/status.ts';
import { type Part, part, sum } from '../../rules/working.ts';
import { playsAbilities } from '../settings/settings.ts';
import { statusNow } from '../units/status.ts';
import { type Lance, onTable, type Unit, unitsIn } from '../units/unit.ts';
import { bonusInForce } from './bonus.ts';
import { type ForceTable, usesLeftOf } from './uses.ts';

type Force = ForceTable['sides'][number];

const MOST_FOR_HEADHUNTER = 3;

/** Reserves never count, since the bonus would tell of them. */
function lancesOf({ players }: Pick<Force, 'players'>): Lance[] {
  return players.flatMap(({ force }) => onTable(force));
}

function isOut({ settings }: ForceTable, unit: Unit): boolean {
  return statusNow(unit, settings.rules).destroyed;
}

function ableUnits(table: ForceTable, side: Pick<Force, 'players'>): Unit[] {
  return unitsIn(table, lancesOf(side)).filter((unit) => unit.pilotAbilities && !isOut(table, unit));
}

/** Those that are marked so, or else each lance's costliest unit (p. 96). A unit that was brought as a wreck leads nothing. */
function commandersOf(table: ForceTable, side: Force): Unit[] {
  const lances = lancesOf(side).map((lance) =>
    unitsIn(table, [lance]).filter(({ cameAsWreck }) => !cameAsWreck),
  );
  const marked = lances.flat().filter(({ commander }) => commander);
  if (marked.length > 0) return marked;
  const points = ({ card }: Unit): number => pointsForSkill(card.basePoints, card.skill);
  return lances.flatMap((units) => units.sort((a, b) => points(b) - points(a)).slice(0, 1));
}

function headhunterPart(table: ForceTable, side: Pick<Force, 'id' | 'players'>): Part | undefined {
  const hunter = ableUnits(table, side).flatMap((unit) => pilotOf(unit).with('headhunter') ?? [])[0];
  if (!hunter) return undefined;
  const enemies = table.sides.filter(({ id }) => id !== side.id);
  const fallen = enemies
    .flatMap((enemy) => commandersOf(table, enemy))
    .filter((unit) => isWreck(statusNow(unit, table.settings.rules)));
  return part(hunter.title, Math.min(MOST_FOR_HEADHUNTER, fallen.length));
}

/** A commander that had already what its formation gives it. */
function commandPart(table: ForceTable, side: Pick<Force, 'players'>): Part | undefined {
  const found = lancesOf(side)
    .flatMap((lance) => bonusInForce(table, lance) ?? [])
    .find(({ bonus, left }) =>
      left.some(
        ({ commander, abilities }) => commander && abilities?.some((name) => name === bonus.commanderGets),
      ),
    );
  return found && table.settings.pilotAbilities ? part(`${found.formation} formation`, 1) : undefined;
}

export function pilotInitiativeParts(table: ForceTable, side: Pick<Force, 'id' | 'players'>): Part[] {
  if (!playsAbilities(table.settings)) return [];
  return sum(headhunterPart(table, side), commandPart(table, side)).parts.filter(({ value }) => value > 0);
}

export interface SecondChanceState {
  /** The sides that lost this round's Initiative by their roll, for as long as nothing has moved. */
  outrolledIds: string[];
}

/** The commander that could have its side's lost Initiative rolled again now. */
export function tacticianOf(
  table: ForceTable & SecondChanceState & { round: number },
  side: Pick<Force, 'id' | 'players'>,
): Unit | undefined {
  if (!table.outrolledIds.includes(side.id)) return undefined;
  const tacticians = ableUnits(table, side).flatMap((unit) =>
    pilotOf(unit)
      .list.filter(({ hooks }) => hooks?.rerolls === 'initiative')
      .map((ability) => ({ unit, ready: usesLeftOf(unit, ability, table.round)?.left === 1 })),
  );
  // The side has the reroll once, however many of its commanders have the ability.
  return tacticians.every(({ ready }) => ready) ? tacticians[0]?.unit : undefined;
}
