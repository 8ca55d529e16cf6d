/** Naming a tap that the log has no sentence for, because the game does not have it. */

import { capitalised } from '../../../common/words.ts';
import type { Command } from '../../../game/concerns.ts';
import { findPlayer, findSide, lanceCount } from '../../../game/engine/lookup.ts';
import { unitLabel } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import { signed } from '../../../rules/working.ts';

const NAMES: Partial<Record<Command['type'], string>> = {
  startGame: 'Start the battle',
  pickOrder: 'Pick the order',
  startTurn: 'Starting my turn',
  finishTurn: 'Done',
  putOffTurn: 'Let a teammate go first',
  endPhase: 'End the phase',
  markReady: "I'm ready",
  setSettings: 'Change the settings',
  setAccess: 'Change who may play',
  settleFires: 'Fire and smoke',
};

/** Most types read well as they are: `removePlayer` is "Remove player". */
function nameOfType(type: Command['type']): string {
  const words = type.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return NAMES[type] ?? capitalised(words);
}

export function nameOfTap(view: View, command: Command): string {
  const player = (id: string): string => findPlayer(view, id)?.player.name ?? 'a player';
  const side = (id: string): string => findSide(view, id)?.name ?? 'a side';
  switch (command.type) {
    case 'addPlayer':
    case 'addSide':
      return `Add ${command.name}`;
    case 'changeLances':
      return `${player(command.playerId)}'s ${view.settings.moveBy}s ${signed(command.by)}`;
    case 'changeVictoryPoints':
      return `${side(command.sideId)}'s victory points ${signed(command.by)}`;
    // These name no objective, since it may be a secret one.
    case 'holdObjective':
      return `Held by ${command.sideId ? side(command.sideId) : 'nobody'}`;
    case 'countObjective':
      return `${side(command.sideId)}'s count ${signed(command.by)}`;
    case 'giveLances':
      return `Give ${lanceCount(view, command.lances)} to ${player(command.toId)}`;
    case 'movePlayer':
      return `Move ${player(command.playerId)} ${(command.by ?? 0) < 0 ? 'earlier' : 'later'}`;
    case 'renamePlayer':
      return `Rename to ${command.name}`;
    case 'setInitiative':
      return Object.entries(command.rolls)
        .map(([sideId, roll]) => `${side(sideId)}'s roll${roll === 'roll' ? '' : ` of ${roll}`}`)
        .join();
    default: {
      const party = command.type === 'attack' ? command.attacker : command;
      const unit = 'unitId' in party && party.unitId ? view.units[party.unitId] : undefined;
      const subject = unit ? unitLabel(unit) : 'playerId' in party && player(party.playerId);
      return subject ? `${nameOfType(command.type)}, ${subject}` : nameOfType(command.type);
    }
  }
}

/** "Starting my turn · Done", or only the first few of many. */
export function namesOfTaps(view: View, commands: readonly Command[]): string {
  const names = commands.slice(0, 4).map((command) => nameOfTap(view, command));
  const more = commands.length - names.length;
  return [...names, ...(more > 0 ? [`${more} more`] : [])].join(' · ');
}
