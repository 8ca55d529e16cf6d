import { expect, test } from 'vitest';
import { alertTable } from '../testing/alerts.ts';
import { jsonOf } from '../testing/standIn.ts';

/** In Combat, Bo declares a strike against Ana's side, which holds these cards. Her own turn has been started. */
async function strikeDeclared(...cardIds) {
  const table = await alertTable();
  const { game } = table;
  const { sides } = await game.view();
  const [own, enemy] = sides;
  await game.send({ type: 'setSupportPoints', points: { [own.id]: 5, [enemy.id]: 5 } });
  await game.send({ type: 'chooseSupport', sideId: own.id, hand: cardIds.map((cardId) => ({ cardId })) });
  await game.send({ type: 'chooseSupport', sideId: enemy.id, hand: [{ cardId: 'heavyStrike' }] });
  await game.toMovement();
  for (let view = await game.view(); view.phase !== 'combat'; view = await game.view())
    await table.onTurn('finishTurn');
  await table.onTurn('startTurn');
  await table.set({ ntfy: { topic: 'ana' } });
  await table.sentIn(100);
  await game.send({ type: 'declareSupport', round: 1, playerId: enemy.players[0].id, cardId: 'heavyStrike' });
  const [playedId] = Object.keys((await game.view()).support.played);
  return { ...table, playedId };
}

test('a locked phone is asked for air cover, in the same words whatever its side holds', async () => {
  const heard = [];
  for (const hand of [['heavyCover'], []]) {
    const sent = await (await strikeDeclared(...hand)).sentIn(2);
    heard.push(sent.map(jsonOf).map(({ title, message, priority }) => ({ title, message, priority })));
  }
  expect(heard[0]).toMatchObject([
    {
      title: 'Ana: do you play air cover?',
      message: expect.stringMatching(/ declared Heavy strike · Round 1/),
    },
  ]);
  expect(heard[1]).toEqual(heard[0]);
});

test('it is reminded once, and the answer clears that', async () => {
  const { game, anaId, playedId, ntfyIn } = await strikeDeclared();
  expect([await ntfyIn(2), await ntfyIn(58), await ntfyIn(300)]).toEqual([['Call'], ['Reminder 1'], []]);
  await game.send({ type: 'answerSupport', playedId, playerId: anaId });
  expect(await ntfyIn(1)).toEqual(['clear']);
});

test('a page that has shown the question gets no call', async () => {
  const { game, ana, playedId, ntfyIn } = await strikeDeclared();
  await game.request('POST', '/alerts/seen', ana, { turnId: playedId });
  expect([await ntfyIn(5), await ntfyIn(55)]).toEqual([[], ['Reminder 1']]);
});
