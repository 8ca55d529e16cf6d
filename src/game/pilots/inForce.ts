/** Keeps each unit's `pilotAbilities` in step with its pilot, its formation and the options. */

import type { Battle, GameEvent } from '../battle.ts';
import { undrafted } from '../engine/drafts.ts';
import { allPlayers } from '../engine/lookup.ts';
import { playsAbilities } from '../settings/settings.ts';
import { lanceIn, unitIn } from '../units/events.ts';
import { type Lance, memberIdsOf, onTable } from '../units/unit.ts';
import { abilitiesInForce, bonusInForce } from './bonus.ts';

/** It reads copies, since looking through the draft costs far more, and touches only the units that change. */
function refresh(battle: Battle, isTouched: (lance: Lance) => boolean): void {
  const settings = undrafted(battle.settings);
  const lances = allPlayers({ sides: undrafted(battle.sides) }).flatMap(({ force }) => force);
  const claimed = new Set(lances.flatMap(({ memberIds = [] }) => memberIds));
  for (const lance of lances.filter(isTouched)) {
    const ids = memberIdsOf(lance).filter((id) => !claimed.has(id) || lance.memberIds?.includes(id));
    const units = Object.fromEntries(ids.map((id) => [id, undrafted(unitIn(battle, id))]));
    const found = bonusInForce({ settings, units }, lance);
    for (const unit of Object.values(units)) {
      const names = abilitiesInForce({ settings, units }, unit, found);
      if (names.join() === (unit.pilotAbilities ?? []).join()) continue;
      if (names.length > 0) unitIn(battle, unit.id).pilotAbilities = names;
      else delete unitIn(battle, unit.id).pilotAbilities;
    }
  }
}

/** Whether this event can have changed a lance's abilities. */
function touches(event: GameEvent, lance: Lance): boolean {
  if (event.type === 'unitEdited') return memberIdsOf(lance).includes(event.unitId);
  return !('lanceId' in event) || event.lanceId === lance.id;
}

export function refreshAbilities(battle: Battle, event: GameEvent): void {
  const isSwitched =
    event.type === 'settingsChanged' &&
    (event.change.pilotAbilities ?? event.change.formations) !== undefined;
  if (playsAbilities(battle.settings) || isSwitched) refresh(battle, (lance) => touches(event, lance));
}

/** A unit that was given away stays in its formation while both are on one side's table, and it joins no other. */
export function regroupFormations(battle: Battle): void {
  for (const side of undrafted(battle.sides)) {
    const lances = side.players.flatMap(({ force }) => force);
    const free = onTable(lances).flatMap(({ formation, unitIds }) => (formation ? [] : unitIds));
    for (const { id, reserve, formation, unitIds, memberIds } of lances) {
      if (!memberIds) continue;
      const { lance } = lanceIn(battle, id);
      if (reserve || !formation) delete lance.memberIds;
      else lance.memberIds = memberIds.filter((each) => unitIds.includes(each) || free.includes(each));
    }
  }
  if (playsAbilities(battle.settings)) refresh(battle, () => true);
}
