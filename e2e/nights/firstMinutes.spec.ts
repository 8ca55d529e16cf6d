/** The first five minutes: a newcomer opens the demo, and does only what the screen says. */
import type { Page } from '@playwright/test';
import { landed, region, row } from '../support/attacks.ts';
import { button, expect, tap } from '../support/club.ts';
import { look } from '../support/look.ts';
import { test } from '../support/site.ts';

async function followTheGuide(phone: Page, where: string) {
  const guide = region(phone, 'Guide');
  await tap(phone, 'Try a demo battle');
  await expect(guide).toContainText('tells a big table whose turn it is');
  await expect(button(phone, '12')).toBeInViewport({ ratio: 1 });
  await look(phone, `guide-${where}-start`);
  await tap(phone, '4', '9');

  await expect(guide).toContainText('Take a turn');
  await expect(button(phone, 'Starting my turn')).toBeInViewport({ ratio: 1 });
  await look(phone, `guide-${where}-turn`);
  await tap(phone, 'Starting my turn', 'Done');
  await expect(guide).toContainText('The next player is called');

  await test.step('the guide follows an Undo', async () => {
    await tap(phone, 'Undo: Ana finished moving');
    await expect(button(phone, 'Skip to Combat')).toBeHidden();
    await tap(phone, /^Redo/, 'Skip to Combat');
  });

  await expect(guide).toContainText('Make an attack');
  await look(phone, `guide-${where}-combat`);
  await guide.getByRole('link', { name: /^Attack with/ }).tap();
  await row(phone, 'Breakwater BK-7').tap();
  await tap(phone, '11');
  await landed(phone, 'Hit for 4');
  await tap(phone, 'Close');

  await phone.reload();
  await expect(guide).toContainText('Invite a friend');
  await look(phone, `guide-${where}-invite`);
  await guide.getByRole('link', { name: 'Invite' }).tap();
  await look(phone, `guide-${where}-invited`);
}

test('a newcomer on a server takes a turn, attacks and invites a friend', async ({ club }) => {
  const phone = await club.phone();
  await followTheGuide(phone, 'server');
  await expect(phone.getByRole('img', { name: /^QR code/ })).toBeVisible();

  const friend = await club.phone(new URL(phone.url()).pathname.replace('/options/invite', ''));
  await tap(friend, /^Cy /);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Round 1 · Combat');
  await expect(region(friend, 'Guide')).toBeHidden();

  await tap(phone, 'Back', 'Close the guide');
  await phone.reload();
  await expect(region(phone, "Ana's turn")).toBeVisible();
  await expect(region(phone, 'Guide')).toBeHidden();
});

test('a newcomer on the static site does the same, and learns what a friend’s phone needs', async ({
  club,
  site,
}) => {
  const phone = await club.phone(site.url('', 'club.test'));
  await followTheGuide(phone, 'site');
  await expect(phone.getByText(/server/).first()).toBeVisible();
});
