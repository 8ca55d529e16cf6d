/** Everything that can be asked of a game or of a server, each once: who may ask, with what, and what the answer is. */
import { z } from 'zod';
import { Refusal } from '../common/refusal.ts';
import { parse, whole } from '../common/schemas.ts';
import { FORCE_LIMITS } from '../forces/limits.ts';
import * as valid from '../game/engine/validation.ts';
import type { LogPage, UndoPlan } from '../game/log.ts';
import type { Rematch } from '../game/rematch.ts';
import type { BattleReport } from '../game/report/report.ts';
import { setupSchema } from '../game/setup.ts';
import type { GameFile } from '../game/storage/gameFile.ts';
import type { View } from '../game/view.ts';
import type { AlertServices, AlertTest, AlertView } from './alerts.ts';
import { playerWish, tableWish } from './alertTargets.ts';
import { CATALOG_DATA_LENGTH, CATALOG_TOO_LARGE, type CatalogLabel, type LentCatalog } from './catalog.ts';
import type { CreatedGame, SeatAnswer, Seating, ServerInfo } from './messages.ts';
import { logQuery, seatAsking, secret, sentCommand } from './requests.ts';

/**
 * - `anyone`: whatever token they have.
 * - `watcher`: with no token or a good one. One that has been signed out is refused, so that its holder finds out.
 * - `device`: signed in, if only to ask for a seat.
 * - `player`: seated, or the host.
 */
export type OperationRight = 'anyone' | 'watcher' | 'device' | 'player' | 'host';

/** The answer of an operation that has nothing to say. */
export type Done = Record<string, never>;

interface Operation<Args extends z.ZodType[], Answer> {
  right: OperationRight;
  /** The ids that it names, and then its input if it has any. */
  args: Args;
  /** Only a type. */
  answer?: Answer;
}

function answering<Answer>(): <Args extends z.ZodType[]>(
  right: OperationRight,
  ...args: Args
) => Operation<Args, Answer> {
  return (right, ...args) => ({ right, args });
}

const done = answering<Done>();
const id = z.string();
/** In a path it is text. */
const seq = z.custom<number>().transform(Number).pipe(valid.seq);
const catalog = z.strictObject({
  name: valid.name,
  cards: whole(1, FORCE_LIMITS.units),
  data: z
    .string()
    .max(CATALOG_DATA_LENGTH, CATALOG_TOO_LARGE)
    .regex(/^[\w-]+$/, 'must be packed cards, as base64url'),
});

export const GAME_OPERATIONS = {
  readView: answering<View>()('watcher'),
  deleteGame: done('host'),
  sendCommand: answering<{ seq: number }>()('device', sentCommand),
  readLog: answering<LogPage>()('watcher', logQuery),
  planUndo: answering<UndoPlan>()('watcher', seq),
  readRematch: answering<Rematch>()('watcher'),
  exportGame: answering<GameFile>()('host'),
  exportPart: answering<GameFile>()('host', seq),

  readReport: answering<BattleReport>()('watcher'),
  shareReport: answering<{ key: string }>()('player'),
  unshareReport: done('host'),

  readSeats: answering<Seating>()('watcher'),
  takeSeat: answering<SeatAnswer>()('anyone', seatAsking),
  approveRequest: done('device', id),
  declineRequest: done('device', id),
  leaveSeat: done('device', id),
  freeAllSeats: done('host'),
  signOut: done('host', id),
  setDevice: done('host', z.strictObject({ showAll: z.boolean() })),
  claimHost: answering<{ token: string }>()('anyone', z.strictObject({ hostKey: secret })),
  renewHostKey: answering<{ hostKey: string }>()('host'),

  setPlayerAlerts: answering<{ alerts: AlertView[] }>()('device', id, playerWish),
  testPlayerAlerts: answering<AlertTest>()('device', id),
  setTableAlerts: answering<{ alerts: AlertView[] }>()('host', tableWish),
  testTableAlerts: answering<AlertTest>()('host'),
  markTurnSeen: done('device', z.strictObject({ turnId: valid.id })),

  lendCatalog: answering<CatalogLabel>()('host', catalog),
  withdrawCatalog: done('host'),
  readCatalog: answering<LentCatalog>()('player'),
};

/** Those that name no game. */
export const SERVER_OPERATIONS = {
  createGame: answering<CreatedGame>()('anyone', setupSchema),
  /** The file is checked action by action, by `checkGameFile`. */
  importGame: answering<CreatedGame>()('anyone', z.unknown()),
  readSharedReport: answering<BattleReport>()('anyone', id),
  readServer: answering<ServerInfo>()('anyone'),
  readServerCatalog: answering<LentCatalog>()('anyone'),
  readAlertServices: answering<AlertServices>()('anyone'),
};

type Operations = typeof GAME_OPERATIONS & typeof SERVER_OPERATIONS;

export type GameOperation = keyof typeof GAME_OPERATIONS;
export type ServerOperation = keyof typeof SERVER_OPERATIONS;

type Inputs<Schemas extends z.ZodType[]> = { [At in keyof Schemas]: z.input<Schemas[At]> };
type Outputs<Schemas extends z.ZodType[]> = { [At in keyof Schemas]: z.output<Schemas[At]> };

export type ArgsOf<Name extends keyof Operations> = Inputs<Operations[Name]['args']>;
export type CheckedArgsOf<Name extends keyof Operations> = Outputs<Operations[Name]['args']>;
export type AnswerOf<Name extends keyof Operations> = NonNullable<Operations[Name]['answer']>;

/** An operation's arguments once they are checked, or a refusal that names the first fault. */
export function checkArgs(schemas: readonly z.ZodType[], given: readonly unknown[]): unknown[] | Refusal {
  const args = schemas.map((schema, at) => parse(schema, given[at]));
  return args.find((arg) => arg instanceof Refusal) ?? args;
}
