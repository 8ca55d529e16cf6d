/** The one tablet on the kitchen table, and what the two players do with it. */
import type { Page } from '@playwright/test';
import { group, pick, region, row } from '../support/attacks.ts';
import { expect } from '../support/club.ts';

export const UPRIGHT = { width: 820, height: 1180 };
export const ON_ITS_SIDE = { width: 1180, height: 820 };

export const link = (tablet: Page, name: string | RegExp) => tablet.getByRole('link', { name }).first();

/** Types the boxes of a card, given with | between them, and Enter after each. */
export async function typeCard(tablet: Page, boxes: string) {
  for (const text of boxes.split('|')) {
    await tablet.keyboard.type(text);
    await tablet.keyboard.press('Enter');
  }
}

export async function rollInitiative(tablet: Page, red: number, blue: number) {
  await pick(tablet, "Red's roll", red);
  await pick(tablet, "Blue's roll", blue);
}

export function modeButton(tablet: Page, unit: string, mode: string) {
  return tablet
    .getByRole('group', { name: new RegExp(`^How ${unit} `) })
    .getByRole('button', { name: new RegExp(`^${mode}`) });
}

/** Marks one move after another, and waits each time until the server has it. */
export async function move(tablet: Page, modes: Record<string, string>) {
  for (const [unit, mode] of Object.entries(modes)) {
    await modeButton(tablet, unit, mode).tap();
    await expect(
      tablet.getByRole('button', { name: new RegExp(`^Undo: ${unit} .*${mode}`, 'i') }),
    ).toBeVisible();
  }
}

/** Picks the attacker and the target, makes the choices in order, and gives back what the result says. */
export async function attack(
  tablet: Page,
  attacker: string,
  target: string,
  choices: Record<string, string | number>,
) {
  await row(tablet, attacker).tap();
  await row(tablet, target).tap();
  for (const [field, key] of Object.entries(choices)) {
    await group(tablet, field)
      .getByRole('button', { name: new RegExp(`^${key}\\b`) })
      .tap();
  }
  return region(tablet, 'Result');
}

/** How many taps and keystrokes `play` takes. */
export async function effortOf(tablet: Page, play: () => Promise<unknown>) {
  const tally = await tablet.evaluateHandle(() => {
    const counts = { taps: 0, keys: 0 };
    addEventListener('pointerdown', () => counts.taps++, true);
    addEventListener('keydown', () => counts.keys++, true);
    return counts;
  });
  await play();
  return tally.jsonValue();
}
