/** What the outbox must know of commands: which add up, which depend on which, and which go stale. */

import type { Command } from '../../game/concerns.ts';

type CommandType = Command['type'];

/** Two of these that are just alike mean two deeds. Any other command that is repeated means the same as one. */
const ADDING_UP: readonly CommandType[] = [
  'changeLances',
  'changeVictoryPoints',
  'countObjective',
  'giveLances',
  'movePlayer',
  'addUnits',
  'addPieces',
  'attack',
  'fireGun',
  'plotShell',
  'playSupport',
  'rollSupport',
  'layMinefield',
  'strafe',
  'dropBomb',
  'takeDamage',
  'damagePiece',
  'blastFire',
  'ignite',
  'placeSmoke',
  'markInFire',
  'fightFire',
  'spendUse',
];

/** These say that what came before them is complete. */
const CLOSING: readonly CommandType[] = [
  'startGame',
  'finishTurn',
  'markReady',
  'settleFires',
  'nextRound',
  'endDeployment',
  'endPhase',
  'endGame',
];

/** Nothing is left incomplete when one of these is refused. */
const INCIDENTAL: readonly CommandType[] = [
  'startTurn',
  'finishTurn',
  'putOffTurn',
  'markReady',
  'pause',
  'resume',
  'renamePlayer',
  'movePlayer',
  'editSide',
  'setReminders',
  'setSettings',
  'setAccess',
];

/** These take along whatever lances a player has by then. */
const TAKING_LANCES: readonly CommandType[] = ['giveLances', 'removePlayer', 'changeSide'];

/** Refusals that say that what was wanted has come about some other way. */
export const SO_ALREADY_CODES: readonly string[] = [
  'alreadyPaused',
  'notPaused',
  'alreadyReady',
  'alreadyStarted',
  'noChange',
  'notUndoable',
];

/** The ids of what a command is about. */
export function idsIn(command: Command): unknown[] {
  return Object.entries(command).flatMap(([key, value]) => (key.endsWith('Id') && value ? [value] : []));
}

/** A command's fields and ids, without its values. */
function outlineOf(command: Command): string {
  return JSON.stringify(command, (key, value: unknown) =>
    typeof value === 'object' || /^(type|seq|marker|token)$|Id$/.test(key) ? value : 0,
  );
}

/** Whether `later` is another go at `earlier`, perhaps with other values. */
export function supersedes(later: Command, earlier: Command): boolean {
  if (later.type === 'addPlayer' || later.type === 'addSide') return isRetry(later, earlier, false);
  return !ADDING_UP.includes(later.type) && outlineOf(later) === outlineOf(earlier);
}

/** Whether `command` only asks again for one that is queued. `newest` says that nothing is queued after that one. */
export function isRetry(command: Command, queued: Command, newest: boolean): boolean {
  if (command.type === 'addPlayer' && queued.type === 'addPlayer')
    return command.sideId === queued.sideId && command.name === queued.name;
  return (
    (newest || command.type === 'addSide' || command.type === 'addForce') &&
    !ADDING_UP.includes(command.type) &&
    JSON.stringify(command) === JSON.stringify(queued)
  );
}

/** Whether `later` was tapped in the belief that `earlier` would be taken. */
export function reliesOn(later: Command, earlier: Command): boolean {
  if (INCIDENTAL.includes(earlier.type)) return false;
  if (
    CLOSING.includes(later.type) ||
    ((later.type === 'markMoves' || later.type === 'mount') && later.turnId)
  )
    return true;
  return TAKING_LANCES.includes(later.type) && idsIn(later).some((id) => idsIn(earlier).includes(id));
}

/** A tap that concerns the whole table names the newest action that its sender had seen, so that it cannot land after later play. */
export function withSeen(command: Command, seen: number): Command {
  switch (command.type) {
    case 'pause':
    case 'concede':
    case 'endGame':
    case 'endDeployment':
    case 'endPhase':
    case 'setInitiative':
      return { ...command, seen };
    default:
      return command;
  }
}
