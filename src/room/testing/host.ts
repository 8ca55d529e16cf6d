/** Rooms with nothing around them. The tests use this as it is, and as a bundle made for a browser. */

import { callerWith } from '../call.ts';
import { perform } from '../operations.ts';
import { asRefusal } from '../refusals.ts';
import { Rooms } from '../rooms.ts';
import { hash, rollDie } from '../secrets.ts';
import { MemoryStore } from './memoryStore.ts';

export { hash };

/** As a message between a page and its worker would be. */
const copy = (value) => JSON.parse(JSON.stringify(value));

export class TestHost {
  now = 1_700_000_000_000;
  rollDie = rollDie;
  store;
  rooms;

  constructor(store = new MemoryStore()) {
    this.store = store;
    const nextTurn = () => new Promise((resolve) => setTimeout(resolve));
    this.rooms = new Rooms(
      { store, now: () => this.now, rollDie: () => this.rollDie(), nextTurn, build: '' },
      (error) => {
        throw error;
      },
    );
  }

  async create(setup) {
    return copy(await this.rooms.createGame(copy(setup), 'Phone'));
  }

  async import(file) {
    return copy(await this.rooms.importGame(copy(file), 'Phone'));
  }

  /** The answer, or the refusal. */
  async call(code, token, name, ...args) {
    const room = await this.rooms.find(code);
    return copy(await perform(room, callerWith(token, 'Phone'), name, copy(args)).catch(asRefusal));
  }

  /** Follows the game, and keeps all that it is told. */
  async watch(code, token) {
    const { viewers } = await this.rooms.find(code);
    const heard = [];
    const outlet = { send: (message) => heard.push(copy(message)), gameDeleted: () => heard.push('deleted') };
    viewers.add(outlet, token && hash(token));
    return { heard, leave: () => viewers.remove(outlet) };
  }
}
