/** Where a game's alerts go. Addresses are kept with the seats, and leave with them. */
import type { AlertView, Calls, Channel } from '../protocol/alerts.ts';
import type { AlertWish, Target } from '../protocol/alertTargets.ts';
import type { Device, Seats } from './seats.ts';
import { newHandle } from './secrets.ts';

export type Trouble = 'gone' | 'rateLimited' | 'quotaUsed' | 'refused' | 'silent' | 'noServer';

export interface Address {
  id: string;
  channel: Channel;
  /** Null for the table's. */
  playerId: string | null;
  /** The seated device that gave it. Null when the host gave it for someone else, or for the table. */
  deviceId: string | null;
  /** Null once the service has said that it is gone. The rest stays, so that its owner is told. */
  target: Target | null;
  /** What its links begin with. Null for the server's own best address. */
  origin: string | null;
  calls: Calls;
  trouble: Trouble | null;
  /** The service has asked to be left alone until this time. */
  notBefore: number;
}

/** Who is giving addresses, and for whom. */
export type Giver = Pick<Address, 'playerId' | 'deviceId' | 'origin'>;

const SERVICE_NAMES: Record<Channel, string> = {
  push: 'The push service',
  ntfy: 'The ntfy server',
  discord: 'Discord',
};

const TROUBLES: Record<Trouble, string> = {
  gone: 'no longer knows this address, so its alerts have stopped. Set them up again.',
  rateLimited: 'says there have been too many alerts. They will go on when it allows.',
  quotaUsed:
    'has sent all the messages that it allows this Lancecall in a day, so its alerts stop until midnight UTC. Keep this page open, or use another channel.',
  refused: 'refused the last alert. The next one will be tried.',
  silent: 'did not answer, so the last alert may not have arrived. The next one will be tried.',
  noServer: 'has not been chosen, so nothing is sent. The host must start Lancecall with --ntfy-url.',
};

export function explain(channel: Channel, trouble: Trouble): string {
  return `${SERVICE_NAMES[channel]} ${TROUBLES[trouble]}`;
}

export function addressesOf(seats: Seats): readonly Address[] {
  return seats.addresses ?? [];
}

/** A push subscription is one browser's own. A topic is the player's, whichever device gave it. */
export function isFor(address: Address, { playerId, deviceId }: Omit<Giver, 'origin'>): boolean {
  return address.playerId === playerId && (address.channel !== 'push' || address.deviceId === deviceId);
}

function targetsOf({ push, ntfy, discord }: AlertWish): Target[] {
  return [
    ...(push ? [{ channel: 'push' as const, ...push }] : []),
    ...(ntfy ? [{ channel: 'ntfy' as const, ...ntfy }] : []),
    ...(discord ? [{ channel: 'discord' as const, ...discord }] : []),
  ];
}

export function withWish(seats: Seats, giver: Giver, wish: AlertWish, hasNtfy: boolean): Seats {
  const own = addressesOf(seats).filter((address) => isFor(address, giver));
  const calls = wish.calls ?? own[0]?.calls ?? 'unseen';
  const kept = own.filter(({ channel }) => wish[channel] === undefined);
  const given = targetsOf(wish).map((target): Address => {
    // Giving the same address again must neither repeat an alert nor end a wait that its service asked for.
    const same = own.find((address) => JSON.stringify(address.target) === JSON.stringify(target));
    const { channel } = target;
    const stillUsedUp = same?.trouble === 'quotaUsed' ? same.trouble : null;
    const trouble = channel === 'ntfy' && !hasNtfy ? 'noServer' : stillUsedUp;
    return {
      id: same?.id ?? newHandle(),
      notBefore: same?.notBefore ?? 0,
      channel,
      target,
      trouble,
      calls,
      ...giver,
    };
  });
  const others = addressesOf(seats).filter((address) => !own.includes(address));
  return { ...seats, addresses: [...others, ...kept.map((address) => ({ ...address, calls })), ...given] };
}

/** `after`, less the addresses of the seats that have been given up since `before`. */
export function withoutOrphans(before: Seats, after: Seats): Seats {
  if (!after.addresses) return after;
  const isHeld = ({ devices }: Seats, { playerId, deviceId }: Address): boolean =>
    devices.some(
      ({ id, playerIds }) => id === (deviceId ?? id) && playerIds.some((held) => held === playerId),
    );
  const addresses = after.addresses.filter((address) => isHeld(after, address) || !isHeld(before, address));
  return { ...after, addresses };
}

/** The state of a device's own alerts and of the table's. The host also has those that it gave for others. */
export function alertViews(seats: Seats, device: Device): AlertView[] {
  const owns = (address: Address): boolean =>
    (device.host && address.deviceId === null) ||
    device.playerIds.some((playerId) => isFor(address, { playerId, deviceId: device.id }));
  return addressesOf(seats)
    .filter((address) => address.playerId === null || owns(address))
    .map((address) => ({
      channel: address.channel,
      playerId: address.playerId,
      calls: address.calls,
      givenHere: address.deviceId === device.id,
      active: address.target !== null,
      trouble: address.trouble && owns(address) ? explain(address.channel, address.trouble) : null,
    }));
}
