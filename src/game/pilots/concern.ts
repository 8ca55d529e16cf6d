/** Pilot abilities and formation bonuses: which are in force, what has been chosen for them, and what is spent. */

import { LEAST_UNITS } from '../../rules/formations/table.ts';
import type { Battle, GameEvent } from '../battle.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { allPlayers, lancesOf } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { playsAbilities } from '../settings/settings.ts';
import { stillToRoll } from '../turns/initiative.ts';
import { onTable } from '../units/unit.ts';
import { bonusInForce } from './bonus.ts';
import { bonusCommands } from './bonusCommands.ts';
import { pilotCommands } from './commands.ts';
import { pilotEvents } from './events.ts';
import { refreshAbilities, regroupFormations } from './inForce.ts';
import type { SecondChanceState } from './initiative.ts';

const initial: SecondChanceState = { outrolledIds: [] };

/** An order that was picked has no losing roll. Sides act from the lowest roll up, so the last one won. */
function noteOutrolled(battle: Battle): void {
  if (!playsAbilities(battle.settings) || stillToRoll(battle).length > 0) return;
  const active = battle.order.filter((id) =>
    battle.sides.some((side) => side.id === id && lancesOf(side) > 0),
  );
  battle.outrolledIds = active.slice(0, -1).filter((id) => battle.initiative.rolls[id]);
}

function closeSecondChance(battle: Battle, event: GameEvent): void {
  if (battle.outrolledIds.length > 0 && (event.type !== 'turnClosed' || event.finished))
    battle.outrolledIds = [];
}

function tellOfLostBonuses(play: Play): void {
  for (const player of allPlayers(play.battle)) {
    for (const lance of onTable(player.force)) {
      if (bonusInForce(play.game.battle, lance) && !bonusInForce(play.battle, lance))
        play.remark(
          `${player.name}'s ${lance.name} has fewer than ${LEAST_UNITS} units left, and loses its bonus`,
        );
    }
  }
}

export const pilots = {
  initial,
  commands: { ...bonusCommands, ...pilotCommands },
  events: pilotEvents,
  after: {
    settingsChanged: refreshAbilities,
    roundBegan: refreshAbilities,
    unitsAdded: refreshAbilities,
    unitsRemoved: regroupFormations,
    unitsWithdrew: refreshAbilities,
    unitsRegrouped: regroupFormations,
    lanceWithdrawn: regroupFormations,
    sideChanged: regroupFormations,
    unitEdited: refreshAbilities,
    lanceOrganised: regroupFormations,
    bonusAssigned: refreshAbilities,
    supportNamed: refreshAbilities,
    movementBegan: noteOutrolled,
    initiativeReopened: closeSecondChance,
    turnClosed: closeSecondChance,
    moveMarked: closeSecondChance,
    combatBegan: closeSecondChance,
  },
  view: ({ battle }: Viewing): SecondChanceState => ({ outrolledIds: battle.outrolledIds }),
  onRoundBegin: tellOfLostBonuses,
} satisfies Concern;
