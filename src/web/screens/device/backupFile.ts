/** All that a device holds, as one JSON file. Every later release must still read what this one writes. */
import { z } from 'zod';
import { readJson } from '../../../common/json.ts';
import { malformed, Refusal } from '../../../common/refusal.ts';
import { parse } from '../../../common/schemas.ts';
import { switches } from '../../../game/settings/events.ts';
import { card } from '../../../game/units/stored.ts';
import { isCode } from '../../../protocol/code.ts';

const FORMAT = 'lancecall-backup';
const VERSION = 1;
const MOST_MEGABYTES = 200;

/** The settings that a backup carries, by their stored names. */
export const SETTINGS = {
  theme: z.enum(['auto', 'dark', 'light']),
  muted: z.boolean(),
  speaking: z.boolean(),
  keepAwake: z.boolean(),
  offerAlerts: z.boolean(),
  hostOnDevice: z.boolean(),
  ntfyTopic: z.string().regex(/^[\w-]{1,64}$/),
  rules: switches,
};

const listed = { name: z.string(), status: z.string(), openedAt: z.number().min(0).max(8.64e15) };

/** A game that lives on the device. Its store checks `game`. */
export const gameEntry = z.object({ ...listed, game: z.unknown() });

/** What the device remembers of a game on a server. */
export const seatEntry = z.object({
  ...listed,
  code: z.string().refine(isCode, 'must be a game code'),
  token: z.string().nullable(),
  hostKey: z.string().nullable(),
  watching: z.boolean(),
});

/** `text` is the force as it is stored, which has a version of its own. */
export const forceEntry = z.object({ id: z.string().regex(/^[\w-]{1,100}$/), text: z.string() });

export const catalogEntry = z.object({ name: z.string(), cards: z.array(card) });

/** Each entry is checked as it is restored, so that a damaged one costs nothing else. */
const entries = z.array(z.unknown(), 'must be a list');
const contents = z.object({
  savedAt: z.iso.datetime({ offset: true, error: 'must be a date and time' }),
  games: entries,
  seats: entries,
  forces: entries,
  catalogs: entries,
  scenarios: entries,
  settings: z.record(z.string(), z.unknown(), 'must be an object'),
});

export type Backup = z.infer<typeof contents>;

export function writeBackup(backup: Backup): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

const NOT_A_BACKUP = 'This is not a Lancecall backup. Choose a file made by “Save a backup”.';

const OTHER_FILES = new Map<unknown, string>([
  ['lancecall-game', 'This file is one game, not a backup. Open it with “Import a game” on the home screen.'],
  ['lancecall-force', 'This file is one force, not a backup. Open it under “My forces”.'],
]);

async function jsonIn(file: Blob): Promise<unknown> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return malformed('The file could not be opened. Copy it to this device, and choose it again.');
  const json = readJson(new Uint8Array(bytes));
  if (!(json instanceof Refusal)) return json.value;
  if (!(await file.slice(0, 100).text()).includes(FORMAT)) return malformed(NOT_A_BACKUP);
  return malformed(
    'The backup is cut short, or another program has changed it. Use the file as it was saved.',
  );
}

export async function readBackup(file: Blob): Promise<Backup | Refusal> {
  if (file.size === 0) return malformed('The file is empty. It may not have finished copying.');
  if (file.size > MOST_MEGABYTES * 1024 * 1024) return malformed(`A backup is at most ${MOST_MEGABYTES} MB.`);
  const json = await jsonIn(file);
  if (json instanceof Refusal) return json;
  const { format, version } = z.looseObject({}).safeParse(json).data ?? {};
  if (format !== FORMAT) return malformed(OTHER_FILES.get(format) ?? NOT_A_BACKUP);
  if (typeof version === 'number' && version > VERSION)
    return malformed('This backup was made by a later Lancecall. Update this one to restore it.');
  const backup = version === VERSION ? parse(contents, json) : malformed(`version: must be ${VERSION}`);
  return backup instanceof Refusal ? malformed(`The backup is damaged. ${backup.message}.`) : backup;
}
