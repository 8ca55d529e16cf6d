import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

function measure() {
  const controls = [...document.querySelectorAll('button, a, input, select, summary')].filter(
    // A link inside a sentence is as tall as its line.
    (control) => control.checkVisibility() && getComputedStyle(control).display !== 'inline',
  );
  const small = controls.filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const scrollers = [document.documentElement, ...document.querySelectorAll('dialog[open]')];
  return {
    sideways: Math.max(...scrollers.map((box) => box.scrollWidth - box.clientWidth)),
    small: small.map((control) => control.outerHTML.slice(0, 160)),
  };
}

/**
 * Saves a screenshot in `screenshots/`, and holds the screen to what every screen must do:
 * nothing serious from axe, controls of 44 px, and no sideways scrolling, on a phone even at 320 px.
 */
export async function look(page: Page, name: string) {
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  // Buttons are dim for a moment after they change, and for longer only while something is unsent.
  await page.waitForSelector('[aria-disabled]', { state: 'detached', timeout: 1200 }).catch(() => undefined);
  await page.screenshot({ path: `screenshots/${name}.png` });

  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
      `axe on ${name}`,
    )
    .toEqual([]);

  const size = page.viewportSize();
  if (size.width < 500) await page.setViewportSize({ ...size, width: 320 });
  expect.soft(await page.evaluate(measure), `layout of ${name}`).toEqual({ sideways: 0, small: [] });
  await page.setViewportSize(size);
}

/** With no scrolling, all of it shows, and neither a banner nor the tabs lie over it. */
export async function expectInSight(control: Locator) {
  const isClear = () =>
    control.evaluate((element) => {
      const { bottom } = element.getBoundingClientRect();
      const dock = document.querySelector('.dock').getBoundingClientRect();
      return bottom + scrollY <= dock.top;
    });
  await expect.poll(isClear, { message: `${control} is in sight` }).toBe(true);
}
