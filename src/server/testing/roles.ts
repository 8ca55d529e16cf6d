/** One caller of every kind at a game, for the tables of who may do what. */
import { newDevice } from '../../room/seats.ts';
import { hash, newCode, newSecret } from '../../room/secrets.ts';
import { TestGame } from './server.ts';

/** `player` is Cy of Blue, whose side every row is about. `asking` waits to be let in there. */
export const ROLES = [
  'watcher',
  'signedOut',
  'otherGame',
  'asking',
  'otherSide',
  'teammate',
  'player',
  'host',
];

export const HOST_KEY = 'the host key';

/** Stores the table's log as a new game. The tokens are by role, and a device's id is its role. */
export async function seatEveryRole(server, table, otherGame) {
  const seatOf = (name) => ({ playerIds: [table.player(name).id] });
  const holds = {
    signedOut: seatOf('Cy'),
    asking: { request: { id: 'request', wish: { playerId: table.player('Cy').id } } },
    otherSide: seatOf('Ana'),
    teammate: seatOf('Di'),
    player: seatOf('Cy'),
    host: { host: true },
  };
  const tokens = { watcher: null, otherGame: otherGame.token };
  const devices = Object.entries(holds).map(([role, held]) => {
    tokens[role] = newSecret();
    return { ...newDevice(tokens[role], role), id: role, ...held };
  });
  let code = newCode();
  while (!(await server.store.createGame(code, table.actions, { hostKeyHash: hash(HOST_KEY), devices })))
    code = newCode();
  const game = new TestGame(server, { code, token: tokens.host });
  await game.request('DELETE', '/devices/signedOut');
  const stored = async () => [
    await server.store.readSeats(code),
    await server.store.readActions(code, table.game.seq),
  ];
  return { game, tokens, stored };
}
