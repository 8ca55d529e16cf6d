import type { Refusal } from '../common/refusal.ts';
import type { Audience } from '../game/engine/audience.ts';
import type { Game } from '../game/game.ts';
import { audienceOf, hasOwnView } from '../game/roster/secrets.ts';
import { type View, viewOf } from '../game/view.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { diff } from '../protocol/patch.ts';
import { type Device, findDevice, type Seats, seatingFor, whoHolds } from './seats.ts';

/** The way to one device: a socket, or a page that has the room in its own browser. */
export interface Outlet {
  /** Outlets that are told the same thing are given the same object, so that it can be encoded once. */
  send(message: ServerMessage): void;
  gameDeleted(): void;
}

interface Viewer {
  outlet: Outlet;
  tokenHash: string | null;
  /** What it has been told so far. */
  audience: string;
  view: View;
  seating: string;
}

interface RoomState {
  readonly game: Game;
  readonly seats: Seats;
  readonly damage?: Refusal;
}

export function audienceFor(game: Game, device: Device | undefined): Audience {
  return audienceOf(whoHolds(game, device), game.battle, device?.showAll ?? false);
}

/** The devices that have one game open, each kept up to date with what it may see. */
export class Viewers {
  readonly #room: RoomState;
  readonly #services: { now: () => number; build: string };
  readonly #viewers = new Map<Outlet, Viewer>();

  constructor(room: RoomState, services: { now: () => number; build: string }) {
    this.#room = room;
    this.#services = services;
  }

  get size(): number {
    return this.#viewers.size;
  }

  /** Sends a snapshot, and from then on every change. It throws the refusal of a game that is damaged. */
  add(outlet: Outlet, tokenHash: string | null): void {
    const { game, seats, damage } = this.#room;
    if (damage) throw damage;
    const device = findDevice(seats, tokenHash);
    const audience = audienceFor(game, device);
    const now = this.#services.now();
    const view = viewOf(game, audience, now);
    const seating = seatingFor(game, seats, device);
    this.#viewers.set(outlet, {
      outlet,
      tokenHash,
      audience: audience.join(),
      view,
      seating: JSON.stringify(seating),
    });
    const { build } = this.#services;
    outlet.send({ type: 'snapshot', seq: game.seq, now, build, view, seating });
  }

  remove(outlet: Outlet): void {
    this.#viewers.delete(outlet);
  }

  /** A view is built once for each audience, and a message once for all who also had the same view before. */
  gameChanged(): void {
    if (this.#viewers.size === 0) return;
    const { game, seats } = this.#room;
    const now = this.#services.now();
    const groups = new Map<string, { view: View; messages: Map<View, ServerMessage> }>();
    const hasSecrets = game.battle.sides.some((side) => hasOwnView(game.battle, side));
    for (const viewer of this.#viewers.values()) {
      const audience = hasSecrets ? audienceFor(game, findDevice(seats, viewer.tokenHash)) : [];
      viewer.audience = audience.join();
      const group = groups.get(viewer.audience) ?? { view: viewOf(game, audience, now), messages: new Map() };
      groups.set(viewer.audience, group);
      const message: ServerMessage = group.messages.get(viewer.view) ?? {
        type: 'change',
        seq: game.seq,
        patch: diff(viewer.view, group.view) ?? {},
      };
      group.messages.set(viewer.view, message);
      viewer.view = group.view;
      viewer.outlet.send(message);
    }
    // Who may answer a request follows from the roster.
    if (seats.devices.some(({ request }) => request)) this.seatsChanged();
  }

  seatsChanged(): void {
    const { game, seats } = this.#room;
    // All watchers are told the same, and so are the tabs of one device.
    const told = new Map<Device | undefined, { audience: string; text: string; message: ServerMessage }>();
    for (const viewer of this.#viewers.values()) {
      const device = findDevice(seats, viewer.tokenHash);
      let news = told.get(device);
      if (!news) {
        const seating = seatingFor(game, seats, device);
        const audience = audienceFor(game, device).join();
        news = {
          audience,
          text: JSON.stringify(seating),
          message: { type: 'seating', seq: game.seq, seating },
        };
        told.set(device, news);
      }
      if (news.audience !== viewer.audience) {
        this.add(viewer.outlet, viewer.tokenHash);
        continue;
      }
      if (news.text !== viewer.seating) viewer.outlet.send(news.message);
      viewer.seating = news.text;
    }
  }

  /** Each is refused as its hello now would be, and is told nothing more. */
  gameDamaged({ code, message }: Refusal): void {
    const refused: ServerMessage = { type: 'refused', id: null, error: { code, message } };
    for (const outlet of this.#viewers.keys()) outlet.send(refused);
    this.#viewers.clear();
  }

  gameDeleted(): void {
    for (const outlet of this.#viewers.keys()) outlet.gameDeleted();
    this.#viewers.clear();
  }
}
