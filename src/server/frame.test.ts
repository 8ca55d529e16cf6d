import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { frameOf } from './frame.ts';

const OVERHEAD = JSON.stringify({ type: 'accepted', id: 'é', seq: 1 }).length + 1;

test.each([OVERHEAD, 125, 126, 65_535, 65_536, 300_000])('a frame of %i bytes reads back', async (bytes) => {
  const message = { type: 'accepted', id: `é${'x'.repeat(bytes - OVERHEAD)}`, seq: 1 };
  const receiver = new Receiver();
  const received = new Promise((resolve) => receiver.on('message', (...given) => resolve(given)));
  receiver.write(frameOf(message));
  const [data, isBinary] = await received;
  expect([data.length, isBinary, JSON.parse(data)]).toEqual([bytes, false, message]);
});
