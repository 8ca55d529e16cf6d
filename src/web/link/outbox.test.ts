import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openTab } from '../platform/testing/tab.ts';
import { Outbox } from './outbox.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function tabOn(code: string) {
  const { kept, hear } = openTab();
  const outbox = new Outbox(code);
  const sent = [];
  return {
    outbox,
    sent,
    connect: () => outbox.connect((message) => sent.push(message)),
    otherTabLeaves(queue) {
      kept.set(`lancecall.outbox.${code}`, JSON.stringify(queue));
      hear('storage');
    },
  };
}

test('a command in flight goes again under its id after a reconnect, and its refusal is heard', async () => {
  const { outbox, sent, connect } = tabOn('AAAAAA');
  connect();
  const answer = outbox.add({ type: 'pause' });
  outbox.connect(null);
  connect();
  expect(sent).toEqual([sent[0], sent[0]]);
  outbox.refused(sent[0].id, { code: 'alreadyPaused', message: 'The game is paused already.' });
  expect([await answer, outbox.commands]).toEqual([false, []]);
});

test('a tap that another tab has delivered is waited for no longer', async () => {
  const { outbox, sent, connect, otherTabLeaves } = tabOn('BBBBBB');
  const answer = outbox.add({ type: 'pause' });
  otherTabLeaves([]);
  connect();
  expect([await Promise.race([answer, 'still waiting']), sent]).toEqual([true, []]);
});

test('a command that another tab has left unsent goes out, once that tab has had its chance', () => {
  const { sent, connect, otherTabLeaves } = tabOn('CCCCCC');
  connect();
  otherTabLeaves([{ id: 'left', command: { type: 'pause' } }]);
  expect(sent).toEqual([]);
  vi.runAllTimers();
  expect(sent).toEqual([{ id: 'left', type: 'pause' }]);
});

test('what became of a tracked command is known after a reload', () => {
  const { outbox, connect } = tabOn('DDDDDD');
  connect();
  for (const id of ['taken', 'refused', 'unanswered']) outbox.addTracked(id, { type: 'pause' });
  outbox.accepted('taken', 7);
  outbox.refused('refused', { code: 'alreadyPaused', message: 'The game is paused already.' });
  const reloaded = new Outbox('DDDDDD');
  expect(['taken', 'refused', 'unanswered'].map((id) => reloaded.fateOf(id))).toEqual([
    7,
    'dropped',
    'waiting',
  ]);
});
