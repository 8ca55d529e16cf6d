import type { Page } from '@playwright/test';

/** Counts the taps on a phone from now on, through reloads too. Call it once for a phone. */
export async function countTaps(phone: Page) {
  const listen = () =>
    addEventListener(
      'pointerdown',
      () => sessionStorage.setItem('taps', `${Number(sessionStorage.getItem('taps')) + 1}`),
      true,
    );
  await phone.addInitScript(listen);
  await phone.evaluate(listen);
  return () => phone.evaluate(() => Number(sessionStorage.getItem('taps')));
}
