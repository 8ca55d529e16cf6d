/** Phones that keep to the protocol, on a network that loses, delays and repeats what they send. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { advance, NO_GAME } from '../../game/game.ts';
import { MOVES } from '../../game/testing/moves.ts';
import { chooserOf, randomCommand, SCRIPT_OPTIONS } from '../../game/testing/randomGame.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { choicesOf } from './load.ts';

const COMMANDS_EACH = 25;
const RESEND_MS = 40;

class Phone {
  view;
  /** Every action number that each command was ever given. */
  accepted = new Map<string, Set<number>>();
  answered = new Set<string>();
  /** What it was sent out of order. */
  gaps = [];
  faults = { lost: 0, repeated: 0, cut: 0 };
  calm = false;
  #socket;
  #closed = false;

  constructor(urls: string[], token: string, seed: number) {
    Object.assign(this, { urls, token, ...choicesOf(seed) });
    this.#connect();
    onTestFinished(() => this.close());
  }

  #happens(fault: string, percent: number) {
    const happens = !this.calm && this.between(1, 100) <= percent;
    if (happens) this.faults[fault]++;
    return happens;
  }

  #connect() {
    const socket = new WebSocket(this.pick(this.urls));
    this.#socket = socket;
    let inbox = Promise.resolve();
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token: this.token })));
    socket.on('error', () => undefined);
    socket.on('close', () => this.#closed || this.#connect());
    socket.on('message', (data) => {
      inbox = inbox.then(async () => {
        if (!this.calm && this.between(1, 10) === 1) await sleep(this.between(1, 15));
        // TCP loses a message only with all that follows it.
        if (socket.readyState === socket.OPEN && this.#happens('cut', 2)) socket.terminate();
        if (socket.readyState === socket.OPEN) this.#receive(JSON.parse(data.toString()));
      });
    });
  }

  #receive(message) {
    const { type, id, seq } = message;
    if (type === 'snapshot') this.view = message.view;
    if (type === 'change' && seq !== this.view.seq + 1) this.gaps.push(message);
    if (type === 'change') this.view = applyPatch(this.view, message.patch);
    if (type === 'accepted') this.accepted.set(id, (this.accepted.get(id) ?? new Set()).add(seq));
    if (type === 'accepted' || type === 'refused') this.answered.add(id);
    if (message.error?.code === 'unavailable') this.gaps.push(message);
  }

  /** Sends it until it is answered. Copies may arrive after later commands. */
  async send(command) {
    const deliver = () =>
      this.#socket.readyState === WebSocket.OPEN && this.#socket.send(JSON.stringify(command));
    while (!this.answered.has(command.id) && !this.#closed) {
      if (!this.#happens('lost', 15)) setTimeout(deliver, this.between(0, 10));
      if (this.#happens('repeated', 25)) setTimeout(deliver, this.between(0, 100));
      await sleep(RESEND_MS);
    }
  }

  close() {
    this.#closed = true;
    this.#socket.terminate();
  }
}

/** Twelve phones play a random game. Each ends with the server's view, and each command counts once. */
export async function playThroughBadNetwork(servers, seed: number) {
  const [{ store }] = servers;
  const game = await servers[0].createGame({ red: Array(6).fill(2), blue: Array(6).fill(2) }, SCRIPT_OPTIONS);
  const urls = servers.map(({ origin }) => `${origin.replace('http', 'ws')}/api/games/${game.code}/live`);
  const { between } = choicesOf(seed);
  const phones: Phone[] = [];
  for (const { name } of (await game.view()).sides.flatMap(({ players }) => players))
    phones.push(new Phone(urls, await game.seat(name), between(1, 2 ** 30)));

  let stored = NO_GAME;
  const readOn = async () => {
    for (const action of await store.readActions(game.code, stored.seq))
      if (action.seq > stored.seq) stored = advance(stored, action);
  };
  const { endGame: _, ...moves } = MOVES;
  const ids = Array.from({ length: COMMANDS_EACH }, (_, index) => `c${index}`);
  await Promise.all(
    phones.map(async (phone) => {
      for (const id of ids) {
        await readOn();
        await phone.send({
          id,
          ...randomCommand(chooserOf(stored, phone.between(1, 2 ** 30)), moves).command,
        });
      }
      phone.calm = true;
    }),
  );

  const { devices } = (await store.readSeats(game.code)).seats;
  const agree = async () => {
    await readOn();
    const receipts = [];
    for (const [index, phone] of phones.entries()) {
      expect(phone.view).toEqual(await game.view(phone.token));
      expect(phone.gaps).toEqual([]);
      for (const id of ids) {
        const seq = (await store.findReceipt(game.code, `${devices[index + 1].id}"${id}"`))?.seq;
        if (seq) receipts.push(seq);
        if (phone.accepted.has(id)) expect([...phone.accepted.get(id)]).toEqual([seq]);
      }
    }
    // Every action after the setup is one command's, and no command has two.
    expect(receipts.sort((a, b) => a - b)).toEqual(
      Array.from({ length: stored.seq - 1 }, (_, index) => index + 2),
    );
    return true;
  };
  await expect.poll(agree, { timeout: 30_000 }).toBe(true);
  expect(stored.seq).toBeGreaterThan(COMMANDS_EACH);
  for (const fault of ['lost', 'repeated', 'cut'])
    expect(
      phones.some(({ faults }) => faults[fault] > 0),
      fault,
    ).toBe(true);
  for (const phone of phones) phone.close();
}
