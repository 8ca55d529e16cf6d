import { z } from 'zod';
import { clockCommands } from './clock/commands.ts';
import { combatCommands } from './combat/commands.ts';
import type { Tagged } from './event.ts';
import { fireCommands } from './field/fireCommands.ts';
import { terrainCommands } from './field/terrainCommands.ts';
import { parse } from './fields.ts';
import { historyCommands } from './history/commands.ts';
import { malformed, Refusal } from './refusal.ts';
import { playerCommands } from './roster/playerCommands.ts';
import { sideCommands } from './roster/sideCommands.ts';
import { settingsCommands } from './settings/commands.ts';
import { roundCommands } from './turns/roundCommands.ts';
import { turnCommands } from './turns/turnCommands.ts';
import { forceCommands } from './units/forceCommands.ts';
import { unitCommands } from './units/unitCommands.ts';

export const COMMANDS = {
  ...roundCommands,
  ...turnCommands,
  ...playerCommands,
  ...sideCommands,
  ...forceCommands,
  ...unitCommands,
  ...combatCommands,
  ...terrainCommands,
  ...fireCommands,
  ...settingsCommands,
  ...clockCommands,
  ...historyCommands,
};

export type Command = Tagged<typeof COMMANDS>;

const typed = z.looseObject({ type: z.string('must name a command') }, 'A command must be a JSON object.');

export function parseCommand(input: unknown): Command | Refusal {
  const tagged = parse(typed, input);
  if (tagged instanceof Refusal) return tagged;
  const { type, ...rest } = tagged;
  if (!Object.hasOwn(COMMANDS, type)) return malformed(`type: there is no command "${type.slice(0, 40)}"`);
  const fields = parse<object>(COMMANDS[type as Command['type']].schema, rest);
  return fields instanceof Refusal ? fields : ({ type, ...fields } as Command);
}
