/** The operations as HTTP. It is apart from their schemas so that a phone need not download those. */

import type { RefusalKind } from '../common/refusal.ts';
import type { GameOperation, ServerOperation } from './operations.ts';

/** Each `:name` in the path takes one argument, in order. The argument after those is the query of a GET, or else the body. */
export type Route = readonly [method: 'GET' | 'POST' | 'PUT' | 'DELETE', path: string];

export const GAME_PREFIX = '/api/games/:code';

/** These paths follow `GAME_PREFIX`. */
export const GAME_ROUTES: Record<GameOperation, Route> = {
  readView: ['GET', ''],
  deleteGame: ['DELETE', ''],
  sendCommand: ['POST', '/commands'],
  readLog: ['GET', '/log'],
  planUndo: ['GET', '/log/:seq/undo'],
  readRematch: ['GET', '/rematch'],
  exportGame: ['GET', '/export'],
  exportPart: ['GET', '/export/:seq'],
  readReport: ['GET', '/report'],
  shareReport: ['POST', '/report/link'],
  unshareReport: ['DELETE', '/report/link'],
  readSeats: ['GET', '/seats'],
  takeSeat: ['POST', '/seats'],
  approveRequest: ['POST', '/seats/:requestId/approve'],
  declineRequest: ['POST', '/seats/:requestId/decline'],
  leaveSeat: ['DELETE', '/seats/:playerId'],
  freeAllSeats: ['DELETE', '/seats'],
  signOut: ['DELETE', '/devices/:deviceId'],
  setDevice: ['PUT', '/device'],
  claimHost: ['POST', '/host'],
  renewHostKey: ['POST', '/host-key'],
  setPlayerAlerts: ['PUT', '/players/:playerId/alerts'],
  testPlayerAlerts: ['POST', '/players/:playerId/alerts/test'],
  setTableAlerts: ['PUT', '/alerts'],
  testTableAlerts: ['POST', '/alerts/test'],
  markTurnSeen: ['POST', '/alerts/seen'],
  lendCatalog: ['PUT', '/catalog'],
  withdrawCatalog: ['DELETE', '/catalog'],
  readCatalog: ['GET', '/catalog'],
};

export const SERVER_ROUTES: Record<ServerOperation, Route> = {
  createGame: ['POST', '/api/games'],
  importGame: ['POST', '/api/games/import'],
  readSharedReport: ['GET', '/api/reports/:key'],
  readServer: ['GET', '/api/server'],
  readServerCatalog: ['GET', '/api/catalog'],
  readAlertServices: ['GET', '/api/alerts'],
};

export const SOCKET_PATH = `${GAME_PREFIX}/live`;

export const STATUS: Record<RefusalKind, number> = {
  malformed: 400,
  unknownCaller: 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  tooMany: 429,
  damaged: 500,
  unavailable: 503,
};

/** A path with its parameters filled in, in order, and the arguments that are left over. */
export function fillPath(pattern: string, args: readonly unknown[]): { path: string; rest: unknown[] } {
  const rest = [...args];
  return { path: pattern.replace(/:\w+/g, () => encodeURIComponent(String(rest.shift()))), rest };
}
