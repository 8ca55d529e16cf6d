import { expect, tap } from './support/club.ts';
import { keptOffline, test } from './support/site.ts';

test('links, Back, reloads and new tabs work under a sub-path, and with the host gone', async ({
  club,
  site,
}) => {
  const phone = await club.phone(site.url());
  await keptOffline(phone);
  await site.stop();

  const rules = phone.getByRole('link', { name: /^Rules/ });
  const address = await rules.evaluate((link: HTMLAnchorElement) => link.href);
  await rules.tap();
  await expect(phone).toHaveURL(site.url('/rules'));
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible();
  await tap(phone, 'Back');
  await expect(phone.getByRole('link', { name: 'New battle' })).toBeVisible();

  const tab = await phone.context().newPage();
  await tab.goto(address);
  await expect(tab.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible();
  await tab.goto(site.url('/forces'));
  await expect(tab.getByRole('heading', { name: 'My forces', level: 1 })).toBeVisible();
});
