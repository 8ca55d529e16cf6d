/** A seeded evening: five phones at one real room, on bad Wi-Fi, whose players tap at random. */

import { allPlayers } from '../../game/engine/lookup.ts';
import { setupOf } from '../../game/testing/battle.ts';
import { card, lance } from '../../game/testing/cards.ts';
import { chooserOf } from '../../game/testing/randomGame.ts';
import { TestHost } from '../../room/testing/host.ts';
import { openTab } from '../platform/testing/tab.ts';
import { DEEDS } from './deeds.ts';
import { Phone } from './phone.ts';

const WEIGHTED_DEEDS = Object.values(DEEDS).flatMap(([weight, deed]) => Array(weight).fill(deed));

export class Evening {
  readonly host = new TestHost();
  readonly kept = openTab().kept;
  readonly phones: Phone[] = [];
  room;
  chance;
  /** The game as the players first saw it. */
  first;

  /** Ana and Di play with cards, and the others on paper. `onAction` hears of each tap that the room takes. */
  static async begin(seed: number, onAction) {
    const evening = new Evening();
    const { host, phones } = evening;
    const { code, token } = await host.create(
      setupOf({ red: [1, 2, 2], blue: [1, 3] }, { settings: { simultaneousCombat: seed % 2 === 0 } }),
    );
    const room = await host.rooms.find(code);
    const asHost = (command) =>
      host.call(code, token, 'sendCommand', { id: `h${room.game.seq}`, ...command });
    const players = allPlayers(room.game.battle);
    for (const { id, name } of [players[0], players[3]]) {
      const cards = [1, 2, 3, 4].map((mark) => card(`${name}'s Lantern ${mark}`, { armor: 3, structure: 9 }));
      await asHost({ type: 'addForce', playerId: id, lances: [lance('Strike', ...cards)] });
    }
    await asHost({ type: 'startGame' });
    Object.assign(evening, { room, first: room.game, chance: chooserOf(room.game, seed) });
    host.rollDie = () => evening.chance.between(1, 6);
    for (const { id } of players) {
      const seat = await host.call(code, null, 'takeSeat', { playerId: id });
      phones.push(new Phone(room, id, seat.token, (...heard) => onAction(evening, ...heard)));
    }
    await evening.gather();
    return evening;
  }

  /** One phone's player taps, or its connection carries a little, breaks or comes back. */
  async step() {
    const { between, pick } = this.chance;
    const phone = pick(this.phones);
    const luck = between(0, 99);
    this.host.now += between(0, 20_000);
    if (luck < 7) phone.wire.cut();
    else if (luck < 10) phone.reload(this.kept);
    else if (luck < 20) phone.wire.mend();
    else if (luck < 32) await phone.wire.carryUp();
    else if (luck < 42) await phone.hearOne();
    else if (phone.session.loaded) {
      if (phone.wire.online && luck < 80) await phone.catchUp();
      pick(WEIGHTED_DEEDS)(phone, this.chance);
      if (phone.wire.online && luck < 70) await phone.catchUp();
    }
  }

  /** Everyone comes back into range, and looks at their phone. */
  async gather() {
    do for (const phone of this.phones) await phone.catchUp();
    while (this.phones.some(({ wire }) => wire.busy));
    for (const phone of this.phones) phone.look();
  }

  /** Sends one command while no other phone is heard, and says whether it was taken. */
  async alone(phone: Phone, command) {
    const { seq } = this.room.game;
    phone.tap(() => phone.session.send(command));
    await phone.catchUp();
    return this.room.game.seq > seq;
  }

  close() {
    for (const { session } of this.phones) session.close();
  }
}
