import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSql } from '../src/server/testing/damage.ts';
import { button, expect, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

test('the host of a damaged game saves what is sound, and deletes it', async ({ club }) => {
  const game = await club.game();
  await game.toMovement();
  const host = await game.hostPhone();
  await expect(host.getByRole('link', { name: 'Game options' })).toBeVisible();
  await club.server.stop();
  runSql(
    join(club.server.dataDir, 'lancecall.db'),
    'UPDATE actions SET body = substr(body, 1, 40) WHERE seq = 3',
  );
  await club.server.start();

  const guest = await club.phone(`/g/${game.code}`);
  for (const phone of [guest, host]) await expect(phone.getByText('is damaged at action 3.')).toBeVisible();
  await expect(button(guest, 'Delete this game')).toHaveCount(0);
  await look(host, 'damaged');

  const download = host.waitForEvent('download');
  await tap(host, 'Export what is sound');
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).actions).toHaveLength(2);
  await tap(host, 'Delete this game', 'Delete for good');
  await expect(guest.getByRole('heading', { name: `There is no game ${game.code}` })).toBeVisible();
});
