import { expect, test } from 'vitest';
import { card, lance } from '../../game/testing/cards.ts';
import { testServer } from '../testing/server.ts';

test('an attack sends at most 1 KB to each phone in a 150-unit game', async () => {
  const game = await (await testServer()).createGame({ red: [1], blue: [1] });
  const tank = card('Barrow Heavy Tracked Gun Carrier BRW-9', {
    type: 'CV',
    move: '8"t',
    damage: '5/5/2',
    structure: 6,
    overheat: 0,
  });
  for (const name of ['Ana', 'Bo']) {
    const lances = Array.from({ length: 15 }, (_, index) => lance(`Lance ${index}`, ...Array(5).fill(tank)));
    await game.send({ type: 'addForce', playerId: (await game.player(name)).id, lances });
  }
  await game.toMovement();
  await game.send({ type: 'endPhase', round: 1, phase: 'movement' });
  const phone = await game.connect(await game.seat('Bo'));
  const ids = Object.keys(phone.view.units);
  expect(ids).toHaveLength(150);

  const rolls = [
    ['toHit', 12],
    ['critical', 9],
    ['critical', 4],
    ['motive', 11],
  ].map(([purpose, total]) => ({ purpose, total }));
  const sent = await game.send({
    type: 'attack',
    round: 1,
    attacker: { unitId: ids[0] },
    target: { unitId: ids[149] },
    attack: {},
    rolls,
  });
  await phone.settled();
  expect(phone.view.units[ids[149]].pending.effects).toEqual(['weapon', 'fireControl', 'motiveMajor']);
  const frames = phone.frames.filter((frame) => JSON.parse(frame).seq === sent.body.seq);
  expect(Buffer.byteLength(frames.join(''))).toBeLessThanOrEqual(1000);
});
