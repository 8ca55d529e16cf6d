/** A link to a real room whose messages move only when a test carries them, and are lost when it is cut. */

import { Refusal } from '../../common/refusal.ts';
import { callerWith } from '../../room/call.ts';
import { perform } from '../../room/operations.ts';
import type { Room } from '../../room/room.ts';
import type { ConnectionEvents, GameLink } from '../link/gameLink.ts';

const NO_ANSWER = new Refusal('unavailable', 'unavailable', 'The server does not answer.');
const copy = (value) => JSON.parse(JSON.stringify(value));

export class Wire implements GameLink {
  online = false;
  #events: ConnectionEvents;
  #caller = callerWith(null, 'Phone');
  #toRoom = [];
  #toPhone = [];
  #outlet = { send: (message) => this.#toPhone.push(copy(message)), gameDeleted: () => this.#events.gone() };

  /** `onAnswer` hears of each command that reaches the room, with the game as it was before. */
  constructor(
    readonly room: Room,
    readonly onAnswer,
  ) {}

  get busy() {
    return this.#toRoom.length + this.#toPhone.length > 0;
  }

  async call(token, name, ...args) {
    if (!this.online) return NO_ANSWER;
    const answer = await perform(this.room, callerWith(token, 'Phone'), name, copy(args));
    return answer instanceof Refusal ? answer : copy(answer);
  }

  connect(events: ConnectionEvents) {
    this.#events = events;
    return {
      send: (message) => void (this.online && this.#toRoom.push(copy(message))),
      drop: () => this.cut(),
      close: () => this.cut(),
    };
  }

  cut() {
    this.online = false;
    this.#toRoom = [];
    this.#toPhone = [];
    this.room.viewers.remove(this.#outlet);
    this.#events.dropped();
  }

  mend() {
    if (this.online) return;
    this.online = true;
    this.#events.opened();
  }

  /** Hands one message to the room. */
  async carryUp() {
    const message = this.#toRoom.shift();
    if (!message) return;
    if (message.type === 'hello') {
      this.#caller = callerWith(message.token, 'Phone');
      return this.room.viewers.add(this.#outlet, this.#caller.tokenHash);
    }
    const { id } = message;
    const before = this.room.game;
    const answer = await perform(this.room, this.#caller, 'sendCommand', [message]);
    this.onAnswer(message, answer, before);
    this.#outlet.send(
      answer instanceof Refusal
        ? { type: 'refused', id, error: { code: answer.code, message: answer.message } }
        : { type: 'accepted', id, seq: answer.seq },
    );
  }

  /** Hands one message to the phone, and gives it back. */
  async carryDown() {
    const message = this.#toPhone.shift();
    if (message) this.#events.received(message);
    // The phone may follow a message up with a request.
    await new Promise(setImmediate);
    return message;
  }
}
