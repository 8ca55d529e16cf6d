/** The web app's only way to a game. It is the same whether the game's room runs on a server or in this browser. */

import type { Refusal } from '../../common/refusal.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import type { AnswerOf, ArgsOf, GameOperation } from '../../protocol/operations.ts';
import type { ClientMessage } from '../../protocol/requests.ts';
import { fillPath, GAME_PREFIX, GAME_ROUTES, SOCKET_PATH } from '../../protocol/routes.ts';
import { HAS_SERVER } from '../platform/build.ts';
import { deviceLink } from './device/deviceLink.ts';
import { request } from './http.ts';
import { myGame } from './myGames.ts';
import { Socket } from './socket.ts';

export interface ConnectionEvents {
  opened(): void;
  received(message: ServerMessage): void;
  dropped(): void;
  /** The game does not exist, so there will be no more tries. */
  gone(): void;
}

/** The live messages of one game. It keeps itself open until it is closed. */
export interface Connection {
  send(message: ClientMessage): void;
  /** Starts again, for a fresh snapshot. */
  drop(): void;
  close(): void;
}

export interface GameLink {
  /** The room runs in this browser, so nothing that needs a server is to be offered. */
  readonly onDevice: boolean;
  /** Without a token the caller is a watcher. It never rejects. */
  call<Name extends GameOperation>(
    token: string | null,
    name: Name,
    ...args: ArgsOf<Name>
  ): Promise<AnswerOf<Name> | Refusal>;
  connect(events: ConnectionEvents): Connection;
}

/** A link to the room on the server that this page came from. */
function serverLink(code: string): GameLink {
  return {
    onDevice: false,
    call(token, name, ...args) {
      const [method, path] = GAME_ROUTES[name];
      return request([method, GAME_PREFIX + path], [code, ...args], token);
    },
    connect: (events) => new Socket(fillPath(SOCKET_PATH, [code]).path, events),
  };
}

export function linkTo(code: string): GameLink {
  return !HAS_SERVER || myGame(code)?.onDevice ? deviceLink(code) : serverLink(code);
}
