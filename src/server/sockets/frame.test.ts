import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { frameOf, shortFrameOf } from './frame.ts';

const OVERHEAD = Buffer.byteLength(JSON.stringify({ type: 'accepted', id: 'é', seq: 1 }));
const messageOf = (bytes) => ({ type: 'accepted', id: `é${'x'.repeat(bytes - OVERHEAD)}`, seq: 1 });

const longFrameOf = async (message, compress) =>
  Buffer.concat(await frameOf([Buffer.from(JSON.stringify(message))], compress));

function receive(frame) {
  return new Promise((resolve) =>
    new Receiver().on('message', (data, isBinary) => resolve({ data, isBinary })).write(frame),
  );
}

test.each([OVERHEAD, 125, 126, 65_535, 65_536, 300_000])('a frame of %i bytes reads back', async (bytes) => {
  const { data, isBinary } = await receive(
    shortFrameOf(messageOf(bytes)) ?? (await longFrameOf(messageOf(bytes), false)),
  );
  expect([data.length, isBinary, JSON.parse(data)]).toEqual([bytes, false, messageOf(bytes)]);
});

test('only a long message is gzipped', async () => {
  expect((await receive(await longFrameOf(messageOf(8191), true))).isBinary).toBe(false);
  const { data, isBinary } = await receive(await longFrameOf(messageOf(8192), true));
  expect([isBinary, JSON.parse(gunzipSync(data))]).toEqual([true, messageOf(8192)]);
});
