/** Setting up and testing a game's alerts. Sending them is a service of whatever hosts the room. */
import { conflict, forbidden, Refusal } from '../common/refusal.ts';
import { findPlayer, must, NO_SUCH_PLAYER } from '../game/engine/lookup.ts';
import type { AlertTest, AlertView } from '../protocol/alerts.ts';
import type { AlertWish } from '../protocol/alertTargets.ts';
import type { Giver } from './addresses.ts';
import { addressesOf, alertViews, isFor, withWish } from './addresses.ts';
import type { Call, Handlers } from './call.ts';
import type { Device } from './seats.ts';

const NOT_OWN_SEAT = forbidden("Only that player or the host can change a player's alerts.");
const NO_ADDRESS = conflict('noAlerts', 'No alerts are set up to test.');

/** `playerId` is null for the table's. A browser remembers its seat by origin, so a player's links keep the one that they came by. */
function giverOf({ room, caller }: Call, device: Device, playerId: string | null): Giver | Refusal {
  const seated = playerId !== null && device.playerIds.includes(playerId);
  if (!seated && !device.host) return NOT_OWN_SEAT;
  if (playerId !== null && !findPlayer(room.game.battle, playerId)) return NO_SUCH_PLAYER;
  const origin = !seated && room.services.alerts?.hasPublicUrl ? null : (caller.origin ?? null);
  return { playerId, deviceId: seated ? device.id : null, origin };
}

async function setAlerts(
  call: Call,
  playerId: string | null,
  wish: AlertWish,
): Promise<{ alerts: AlertView[] } | Refusal> {
  const { room } = call;
  const refusal = await call.transact((device) => {
    const giver = giverOf(call, device, playerId);
    if (giver instanceof Refusal) return giver;
    return room.saveSeats(withWish(room.seats, giver, wish, room.services.alerts?.hasNtfy ?? false), null);
  });
  return refusal ?? { alerts: call.device ? alertViews(room.seats, call.device) : [] };
}

function testAlerts(call: Call, playerId: string | null): Promise<AlertTest | Refusal> | Refusal {
  const { room } = call;
  const giver = giverOf(call, must(call.device, 'a device'), playerId);
  if (giver instanceof Refusal) return giver;
  const addresses = addressesOf(room.seats).filter((address) => isFor(address, giver));
  const { alerts } = room.services;
  return alerts && addresses.length > 0 ? alerts.test(room, playerId, addresses) : NO_ADDRESS;
}

export const alertHandlers = {
  setPlayerAlerts: setAlerts,
  testPlayerAlerts: testAlerts,
  setTableAlerts: (call, wish) => setAlerts(call, null, wish),
  testTableAlerts: (call) => testAlerts(call, null),
  async markTurnSeen({ room, device }, { turnId }) {
    await room.services.alerts?.seen(room, device?.playerIds ?? [], turnId);
    return {};
  },
} satisfies Partial<Handlers>;
