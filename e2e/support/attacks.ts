/** A small battle, and the parts of the attack screens by the names that a player sees. */
import type { Page } from '@playwright/test';
import { button, type Club, expect, type Game } from './club.ts';
import { look } from './look.ts';

const players = (...names: string[]) => names.map((name) => ({ name, lances: 1 }));

export const TALLOW_FORD = {
  name: 'Skirmish at Tallow Ford',
  sides: [
    { name: 'Red', color: '#c9302c', players: players('Ana') },
    { name: 'Blue', color: '#2563c9', players: players('Bo', 'Cy') },
  ],
};

/** A game in which the first player of each side has brought these lances, and all sides attack at once. */
export async function duel(club: Club, forces: object[][], settings = {}, setup: object = TALLOW_FORD) {
  const game = await club.game(setup);
  const { sides } = await game.view();
  for (const [at, lances] of forces.entries())
    await game.send({ type: 'addForce', playerId: sides[at].players[0].id, lances });
  await game.send({ type: 'setSettings', simultaneousCombat: true, ...settings });
  return game;
}

/** Waits until the game's newest log line has this in it. */
export const saidIn = (game: Game) => (text: string | RegExp) =>
  expect.poll(async () => (await game.view()).undo.text).toMatch(text);

export const row = (phone: Page, name: string) =>
  phone.getByRole('button', { name: new RegExp(`^\\w+ ${name} `) }).first();
export const group = (phone: Page, name: string) => phone.getByRole('group', { name, exact: true });
export const region = (phone: Page, name: string) => phone.getByRole('region', { name, exact: true });
export const pick = (phone: Page, field: string, key: string | number) =>
  group(phone, field)
    .getByRole('button', { name: String(key), exact: true })
    .tap();
export const needs = (phone: Page, total: number) =>
  expect(button(phone, `To hit ${total}: override`)).toBeVisible();
export const landed = async (phone: Page, text: string) => {
  await expect(region(phone, 'Result')).toContainText(text);
  await expect(button(phone, 'Undo')).toBeVisible();
};

export async function lookInBothThemes(phone: Page, name: string) {
  await look(phone, name);
  await phone.emulateMedia({ colorScheme: 'light' });
  await look(phone, `${name}-light`);
  await phone.emulateMedia({ colorScheme: 'dark' });
}

/** Enters the roll that is due, whichever target its label goes on to name. */
export const roll = (phone: Page, label: string, total: number) =>
  phone
    .getByRole('group', { name: new RegExp(`^${label}`) })
    .getByRole('button', { name: String(total), exact: true })
    .tap();
