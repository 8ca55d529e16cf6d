/** A game that one device plays alone, by the names that its players see. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { pick, region } from './attacks.ts';
import { button, expect, tap } from './club.ts';

/** In New battle, on a page that has a server. */
export async function chooseThisDevice(phone: Page) {
  await phone.getByText(/^Add a scenario or a side/).tap();
  await phone.getByRole('switch', { name: /^On this device only/ }).tap();
}

/** From the home screen to the lobby: Mara for Red, and Theo for Blue. */
export async function newBattle(phone: Page, { onDevice = false } = {}) {
  await phone.getByRole('link', { name: 'New battle' }).tap();
  if (onDevice) await chooseThisDevice(phone);
  await phone.getByLabel('Name of the game').fill('Cinder Wood');
  await region(phone, 'Red').getByLabel('Player 1', { exact: true }).fill('Mara');
  await region(phone, 'Blue').getByLabel('Player 1', { exact: true }).fill('Theo');
  await tap(phone, 'Create the game');
}

/** Blue wins, so Mara moves first. */
export async function rollInitiative(phone: Page) {
  await pick(phone, "Red's roll", 5);
  await pick(phone, "Blue's roll", 9);
}

/** Ends these players' turns, one after another. */
export async function finishTurns(phone: Page, ...names: string[]) {
  for (const name of names) {
    await region(phone, `${name}'s turn`).getByRole('button', { name: /^Done/ }).first().tap();
    await expect(button(phone, new RegExp(`^Undo: ${name} finished`))).toBeVisible();
  }
}

/** Taps a button that saves a game file. */
export async function saveBy(phone: Page, name: string | RegExp) {
  const [download] = await Promise.all([phone.waitForEvent('download'), tap(phone, name)]);
  const path = await download.path();
  const lines: string[] = JSON.parse(readFileSync(path, 'utf8')).actions.map(({ text }) => text);
  return { path, lines };
}

export const codeOf = (phone: Page) => phone.url().match(/\/g\/(\w+)/)[1];
