/** Keeps each unit's `pilotAbilities` in step with its pilot, its formation and the options. */

import { current, isDraft } from 'mutative';
import type { Battle, GameEvent } from '../battle.ts';
import { allPlayers } from '../engine/lookup.ts';
import { unitIn } from '../units/events.ts';
import { type Lance, unitsIn } from '../units/unit.ts';
import { abilitiesInForce, bonusInForce } from './bonus.ts';

function plain<T extends object>(value: T): T {
  return isDraft(value) ? current(value) : value;
}

/** It reads copies, since looking through the draft costs far more, and touches only the units that change. */
function refresh(battle: Battle, lances: readonly Lance[]): void {
  const settings = plain(battle.settings);
  for (const lance of lances) {
    const units = Object.fromEntries(lance.unitIds.map((id) => [id, plain(unitIn(battle, id))]));
    const found = bonusInForce({ settings, units }, lance);
    for (const unit of unitsIn({ units }, [lance])) {
      const names = abilitiesInForce({ settings, units }, unit, found);
      if (names.join() === (unit.pilotAbilities ?? []).join()) continue;
      if (names.length > 0) unitIn(battle, unit.id).pilotAbilities = names;
      else delete unitIn(battle, unit.id).pilotAbilities;
    }
  }
}

/** The lances whose abilities this event can have changed. */
function lancesTouched(battle: Battle, event: GameEvent): Lance[] {
  const lances = allPlayers({ sides: plain(battle.sides) }).flatMap(({ force }) => force);
  if (event.type === 'unitEdited') return lances.filter(({ unitIds }) => unitIds.includes(event.unitId));
  return 'lanceId' in event && event.type !== 'unitsRegrouped'
    ? lances.filter(({ id }) => id === event.lanceId)
    : lances;
}

export function refreshAbilities(battle: Battle, event: GameEvent): void {
  const { pilotAbilities, formations } = battle.settings;
  const isSwitched =
    event.type === 'settingsChanged' &&
    (event.change.pilotAbilities ?? event.change.formations) !== undefined;
  if (pilotAbilities || formations || isSwitched) refresh(battle, lancesTouched(battle, event));
}
