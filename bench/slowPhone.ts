/** The slow phone that the benchmarks share, and the timing of what it shows. */
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';

export const RUNS = 5;
export const BYTES_A_SECOND: number = 1_600_000 / 8;
export const LATENCY_MS = 150;
export const CPU_SLOWDOWN = 4;

/**
 * Runs in the page. It notes when each text is first painted, and when each tap landed, so that the
 * figures hold nothing of the driver's own delays. It is a string because the page cannot run what tsx makes of a function.
 */
const STOPWATCH = `
  window.painted = {};
  addEventListener('click', (event) => { window.tappedAt = event.timeStamp; }, true);
  new MutationObserver(() => {
    const text = window.awaited?.find((each) => document.body?.textContent.includes(each));
    if (!text) return;
    window.awaited = [];
    requestAnimationFrame(() => setTimeout(() => { window.painted[text] = performance.now(); }));
  }).observe(document, { childList: true, subtree: true, characterData: true });`;

export async function paintedAt(page: Page, text: string): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    await page.waitForTimeout(300);
    const at = await page.evaluate<number | undefined>(`window.painted[${JSON.stringify(text)}]`);
    if (at !== undefined) return at;
  }
  throw new Error(`"${text}" never came on the screen.`);
}

/** From a tap on the button until `text` is on the screen. */
export async function timeTap(page: Page, name: string | RegExp, text: string): Promise<number> {
  await page.evaluate(`window.awaited = [${JSON.stringify(text)}]`);
  await page.getByRole('button', { name }).first().tap();
  return (await paintedAt(page, text)) - Number(await page.evaluate('window.tappedAt'));
}

export async function withBrowser<T>(use: (browser: Browser) => Promise<T>): Promise<T> {
  const args = ['--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** A phone with nothing cached and its CPU slowed. Each page that it loads looks out for `awaited`. */
export async function slowPhone(
  browser: Browser,
  awaited: string,
): Promise<{ page: Page; devtools: CDPSession }> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 780 },
    isMobile: true,
    hasTouch: true,
  });
  await context.addInitScript(`${STOPWATCH} window.awaited = [${JSON.stringify(awaited)}];`);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return { page, devtools };
}
