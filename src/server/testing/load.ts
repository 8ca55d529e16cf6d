/** Writers that keep a game busy whatever happens to its server, and remember what they were promised. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { battle } from '../../game/testing/battle.ts';
import { chooserOf } from '../../game/testing/randomGame.ts';

/** Seeded choices that have nothing to do with a game. */
export function choicesOf(seed: number) {
  const { between, pick } = chooserOf(battle({ red: [1], blue: [1] }).game, seed);
  return { between, pick };
}

export class Load {
  /** The action number that each command was given, by the name that it set. */
  acknowledged = new Map<string, number>();
  #doors;
  #writers;
  #stopping = false;
  #abandoned = false;

  /** `doors` are one game through each of its servers. The command is one that the rules would take twice. */
  constructor(doors, writers = 4) {
    this.#doors = doors;
    this.#writers = Promise.all(Array.from({ length: writers }, (_, writer) => this.#write(writer)));
    onTestFinished(() => {
      this.#abandoned = true;
    });
  }

  async #write(writer: number) {
    for (let tries = writer, sent = 0; !this.#abandoned; tries++) {
      const name = `Name ${writer}-${sent}`;
      const door = this.#doors[tries % this.#doors.length];
      const answer = await door.send({ id: name, type: 'setSettings', name }).catch(() => ({ status: 503 }));
      if (answer.status === 503) {
        await sleep(20);
        continue;
      }
      expect(answer).toMatchObject({ status: 200 });
      this.acknowledged.set(name, answer.body.seq);
      sent++;
      if (this.#stopping) return;
    }
  }

  /** Waits until so many more commands have been acknowledged. */
  async runFor(commands: number) {
    const goal = this.acknowledged.size + commands;
    await Promise.race([
      this.#writers,
      vi.waitUntil(() => this.acknowledged.size >= goal, { interval: 1, timeout: 60_000 }),
    ]);
  }

  /** Lets each writer get its last command through, and checks that each is in the log once, under the number it was given. */
  async expectNothingLost(door) {
    this.#stopping = true;
    await this.#writers;
    const { actions } = (await door.request('GET', '/export')).body;
    const logged = actions.flatMap(({ seq, events: [{ change }] }) =>
      change?.name?.startsWith('Name ') ? [[change.name, seq]] : [],
    );
    expect(logged).toEqual([...this.acknowledged].sort((a, b) => a[1] - b[1]));
  }
}
