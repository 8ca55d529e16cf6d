import { z } from 'zod';
import { ENGINE } from './concerns.ts';
import type { Action } from './engine/action.ts';
import { LIMITS } from './engine/limits.ts';
import { Play } from './engine/play.ts';
import { HOST } from './engine/rights.ts';
import * as valid from './engine/validation.ts';
import { NO_GAME } from './game.ts';
import { reminderMinutes, settingsChange } from './settings/schemas.ts';
import { DEFAULT_REMINDER_MINUTES, DEFAULT_SETTINGS, withChange } from './settings/settings.ts';

const SIDE_COUNT = `a game has ${LIMITS.minSides} to ${LIMITS.sides} sides`;
const PLAYER_COUNT = `a game has at most ${LIMITS.players} players`;

const side = z.strictObject({
  name: valid.name,
  color: valid.color,
  secret: valid.identity.nullish(),
  initiativeBonus: valid.initiativeBonus.optional(),
  players: z
    .array(z.strictObject({ name: valid.name, lances: valid.lances }))
    .max(LIMITS.players, PLAYER_COUNT),
});

export const setupSchema = z.strictObject({
  name: valid.name,
  sides: z
    .array(side)
    .min(LIMITS.minSides, SIDE_COUNT)
    .max(LIMITS.sides, SIDE_COUNT)
    .refine((sides) => sides.flatMap(({ players }) => players).length <= LIMITS.players, PLAYER_COUNT),
  settings: settingsChange.optional(),
  reminderMinutes: reminderMinutes.optional(),
  hostOnly: z.boolean().optional(),
});

export type Setup = z.infer<typeof setupSchema>;

/** A new game's first action. It spells out the defaults, so that changing one cannot change an old game. */
export function createGame(setup: Setup, now: number, rollDie: () => number): Action {
  const play = new Play(ENGINE, NO_GAME, { actor: HOST, now, rollDie });
  play.emit(
    {
      type: 'settingsChanged',
      change: withChange(DEFAULT_SETTINGS, { ...setup.settings, name: setup.name }),
    },
    { type: 'remindersSet', minutes: setup.reminderMinutes ?? DEFAULT_REMINDER_MINUTES },
    { type: 'accessSet', access: { hostOnly: setup.hostOnly ?? false, closed: false } },
  );
  for (const { name, color, secret, initiativeBonus = 0, players } of setup.sides) {
    const sideId = play.newId('s');
    play.emit({ type: 'sideAdded', sideId, name, color, secret: secret ?? null, initiativeBonus });
    for (const player of players)
      play.emit({ type: 'playerAdded', playerId: play.newId('p'), sideId, ...player });
  }
  return play.toAction(`${setup.name} was set up`, false);
}
