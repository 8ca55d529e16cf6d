import { Refusal } from '../common/refusal.ts';
import type { Action } from '../game/engine/action.ts';
import { logEntries, planUndo } from '../game/log.ts';
import { rematchOf } from '../game/rematch.ts';
import { reporting } from '../game/report/report.ts';
import { toGameFile } from '../game/storage/gameFile.ts';
import { viewOf } from '../game/view.ts';
import type { AnswerOf, CheckedArgsOf, GameOperation } from '../protocol/operations.ts';
import { checkArgs, GAME_OPERATIONS } from '../protocol/operations.ts';
import { alertHandlers } from './alerts.ts';
import type { Caller, Handlers } from './call.ts';
import { Call } from './call.ts';
import { lendingHandlers } from './lending.ts';
import { NO_SUCH_GAME } from './refusals.ts';
import type { Room } from './room.ts';
import { seatHandlers } from './seating.ts';
import { whoHolds } from './seats.ts';
import { newSecret } from './secrets.ts';
import { paced } from './services.ts';
import { PART_BYTES, readParts } from './store.ts';
import { audienceFor } from './viewers.ts';

/** Carries out the operations of `protocol/operations.ts`, whatever they came by. */

/** A page of the log ends early once it has read this much, which is several times what 500 real actions come to. */
const LOG_PAGE_BYTES = 1024 * 1024;

const HANDLERS: Handlers = {
  ...seatHandlers,
  ...alertHandlers,
  ...lendingHandlers,

  readView: ({ room: { game, services }, device }) => viewOf(game, audienceFor(game, device), services.now()),

  deleteGame: (call) => call.transact(() => call.room.delete().then(() => ({}))),

  async sendCommand({ room, caller }, sent) {
    const seq = await room.submit(caller.tokenHash, sent);
    return seq instanceof Refusal ? seq : { seq };
  },

  async readLog({ room: { code, game, services }, device }, { before = Infinity, limit }) {
    const actions = await services.store.readPage(
      code,
      Math.min(before, game.seq + 1),
      limit,
      LOG_PAGE_BYTES,
    );
    const oldest = actions.at(-1)?.seq ?? 1;
    return {
      entries: logEntries(game, actions, audienceFor(game, device)),
      next: oldest > 1 ? oldest : null,
    };
  },

  planUndo: ({ room: { game }, device }, seq) => planUndo(game, seq, audienceFor(game, device)),

  readRematch: ({ room: { game }, device }) =>
    rematchOf(game, whoHolds(game, device), device?.showAll ?? false),

  async exportGame({ room: { code, game, services } }) {
    const parts: Action[][] = [];
    for await (const part of readParts(services.store, code, 0, game.seq)) parts.push(part);
    return toGameFile(parts.flat());
  },

  exportPart: async ({ room: { code, services } }, seq) =>
    toGameFile(await services.store.readActions(code, seq - 1, PART_BYTES)),

  readReport: ({ room: { game, services } }) => paced(services, reporting(game, services.now())),

  async shareReport({ room: { code, services } }) {
    const key = await services.store.shareReport(code, newSecret());
    return key === undefined ? NO_SUCH_GAME : { key };
  },

  async unshareReport({ room: { code, services } }) {
    await services.store.unshareReport(code);
    return {};
  },
};

/** A damaged game can only be saved as far as it is sound, and deleted. Its host may first have to follow the host link. */
function refuseDamaged({ damage, game }: Room, name: GameOperation): Refusal | undefined {
  const works = name === 'deleteGame' || name === 'claimHost' || (name === 'exportGame' && game.seq > 0);
  return works ? undefined : damage;
}

async function refuseRight(call: Call): Promise<Refusal | undefined> {
  // Another process may have seated the caller.
  if (call.caller.token !== null) await call.room.refresh();
  return call.room.gone ? NO_SUCH_GAME : call.refusal();
}

/** Why the caller may not ask for an operation, for a host that carries it out in a way of its own. */
export async function refuseCall(
  room: Room,
  caller: Caller,
  name: GameOperation,
): Promise<Refusal | undefined> {
  const call = new Call(room, caller, GAME_OPERATIONS[name].right);
  return refuseDamaged(room, name) ?? (call.refusal() && refuseRight(call));
}

/** Checks the caller's right, and then the arguments, which may be anything. It rejects only when the store fails. */
export async function perform<Name extends GameOperation>(
  room: Room,
  caller: Caller,
  name: Name,
  given: readonly unknown[],
): Promise<AnswerOf<Name> | Refusal> {
  const { right, args: schemas } = GAME_OPERATIONS[name];
  const call = new Call(room, caller, right);
  const refusal = refuseDamaged(room, name) ?? (call.refusal() && (await refuseRight(call)));
  if (refusal) return refusal;
  const args = checkArgs(schemas, given);
  if (args instanceof Refusal) return args;
  try {
    return await HANDLERS[name](call, ...(args as CheckedArgsOf<Name>));
  } catch (error) {
    const trouble = await room.explain(error);
    if (trouble instanceof Refusal) return trouble;
    throw trouble;
  }
}
