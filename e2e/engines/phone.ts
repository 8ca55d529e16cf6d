/** A player's phone in any engine. It finds controls by the names that the player sees. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { WebDriver } from 'selenium-webdriver';

/** Longer than a double tap, whose second half the app ignores. */
const BETWEEN_TAPS_MS = 650;
const PATIENCE = { timeout: 30_000, intervals: [150] };

/** Runs in the page. */
function findControl(pattern: string) {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const control = [...root.querySelectorAll('a, button:enabled, summary')].find((each) => {
    // biome-ignore lint/performance/useDomNodeTextContent: a name is the text as it is laid out.
    const name = (each.getAttribute('aria-label') ?? each.innerText).replace(/\s+/g, ' ').trim();
    return each.checkVisibility() && !each.hasAttribute('aria-disabled') && new RegExp(pattern).test(name);
  });
  control?.scrollIntoView({ block: 'center' });
  return control;
}

/** Runs in the page. */
function findBoxes(label: string) {
  const nameOf = (box: HTMLInputElement) => box.ariaLabel ?? box.labels?.[0]?.textContent;
  return [...document.querySelectorAll('input')].filter((box) => nameOf(box) === label);
}

/** Runs in the page. Only the pips of armor, and the unseen disc that catches a double tap, are meant to be round. */
function measure() {
  const round = [...document.querySelectorAll(':not(.unit-pips i, .tap-shield)')].filter((element) => {
    const { borderTopLeftRadius, cornerShape } = getComputedStyle(element);
    return element.checkVisibility() && Number.parseFloat(borderTopLeftRadius) > 3 && !cornerShape;
  });
  const { scrollWidth, clientWidth } = document.documentElement;
  return { sideways: scrollWidth - clientWidth, round: round.map(({ className }) => className) };
}

export class Phone {
  constructor(
    readonly engine: string,
    readonly driver: WebDriver,
  ) {}

  text() {
    return this.driver.executeScript('return document.body.innerText');
  }

  async sees(words: RegExp) {
    await expect.poll(() => this.text(), PATIENCE).toMatch(words);
  }

  /** Taps one control after another. A string is a whole name. */
  async tap(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.driver.sleep(BETWEEN_TAPS_MS);
      await expect(async () => {
        const control = await this.driver.executeScript(findControl, name.source ?? `^${name}$`);
        if (!control) throw new Error(`There is no control named ${name} in:\n${await this.text()}`);
        await control.click();
      }).toPass(PATIENCE);
    }
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes past the service worker. */
  async reload() {
    await this.driver.executeScript('window.isOldPage = true; setTimeout(() => location.reload())');
    const isNew = () => this.driver.executeScript('return !window.isOldPage && document.readyState');
    await expect(async () => expect(await isNew()).toBe('complete')).toPass(PATIENCE);
  }

  /** Fills the empty boxes that have this label, in order. */
  async type(label: string, ...texts: string[]) {
    const boxes = await this.driver.executeScript(findBoxes, label);
    for (const [index, text] of texts.entries()) await boxes[index].sendKeys(text);
  }

  async chooseFile(path: string) {
    await this.driver.findElement({ css: 'input[type=file]' }).sendKeys(path);
  }

  /** Saves a screenshot, and checks that nothing scrolls sideways and that every corner is cut. */
  async look(name: string) {
    await this.driver.executeScript('scrollTo(0, 0)');
    await this.driver.sleep(BETWEEN_TAPS_MS);
    mkdirSync('screenshots', { recursive: true });
    writeFileSync(`screenshots/${this.engine}-${name}.png`, await this.driver.takeScreenshot(), 'base64');
    expect.soft(await this.driver.executeScript(measure), name).toEqual({ sideways: 0, round: [] });
  }
}
