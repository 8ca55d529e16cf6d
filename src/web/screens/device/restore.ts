/** Adds a backup to what this device holds. It replaces nothing, and restoring a file twice adds nothing the second time. */
import type { z } from 'zod';
import { conflict, malformed, Refusal } from '../../../common/refusal.ts';
import { parse } from '../../../common/schemas.ts';
import { quoted, shorten } from '../../../common/text.ts';
import { writeForceJson } from '../../../forces/formats/lancecall.ts';
import { objectOf } from '../../../forces/input/json.ts';
import { FORCE_LIMITS } from '../../../forces/limits.ts';
import { readSavedForce } from '../../../forces/saved.ts';
import { restoreDeviceGame } from '../../link/device/games.ts';
import { linkTo } from '../../link/gameLink.ts';
import { type MyGame, myGame, myGames } from '../../link/myGames.ts';
import { HAS_SERVER } from '../../platform/build.ts';
import { randomId } from '../../platform/ids.ts';
import { storedValue, storeValue } from '../../platform/storage.ts';
import { loadCatalog, storeCatalog } from '../forces/myCatalog.ts';
import { deleteForce, savedForces, saveForce, unreadableForces } from '../forces/savedForces.ts';
import { entriesOf, readScenarios } from '../scenario/library/saved.ts';
import { type Backup, catalogEntry, forceEntry, gameEntry, SETTINGS, seatEntry } from './backupFile.ts';

/** `beside` is for something that the device has in another version, which stays. The backup's is added under that name. */
type Result = 'added' | 'known' | { beside: string } | Refusal;

export interface Outcome {
  part: Part;
  /** What its owner calls it. */
  name: string;
  result: Result;
}

export type Part = Exclude<keyof Backup, 'savedAt'>;

const NOT_SAVED = conflict('notSaved', 'This browser would not save it. Its storage may be full.');

function addedIf(saved: boolean): Result {
  return saved ? 'added' : NOT_SAVED;
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function copyName(name: string, copy = 1): string {
  const mark = copy === 1 ? ' (backup)' : ` (backup ${copy})`;
  return shorten(name, FORCE_LIMITS.nameLength - mark.length) + mark;
}

/** The list stays in the order in which its games were last opened. */
function listGame(game: MyGame): boolean {
  const others = myGames.value.filter(({ code }) => code !== game.code);
  return storeValue(
    'games',
    [...others, game].sort((one, other) => other.openedAt - one.openedAt),
  );
}

async function restoreGame({ game, ...facts }: z.infer<typeof gameEntry>): Promise<Result> {
  const restored = await restoreDeviceGame(game);
  if (restored instanceof Refusal) return restored;
  if (restored.outcome === 'known') return 'known';
  const forked = restored.outcome === 'forked';
  const name = forked ? copyName(facts.name) : facts.name;
  const listed = myGame(restored.code);
  if (listed) listGame({ ...listed, ...facts, name });
  if (!forked) return 'added';
  // A game that takes no more commands keeps its name, which costs only the telling apart.
  await linkTo(restored.code).call(listed?.token ?? null, 'sendCommand', {
    id: randomId(),
    type: 'setSettings',
    name,
  });
  return { beside: name };
}

function restoreSeat(seat: z.infer<typeof seatEntry>): Result {
  if (!HAS_SERVER)
    return conflict('noServer', 'It is on a server. Restore this file there to get the seat back.');
  const here = myGame(seat.code);
  if (!here) return addedIf(listGame(seat));
  if (here.onDevice) return conflict('codeTaken', 'A game on this device has its code.');
  const filled = { ...here, token: here.token ?? seat.token, hostKey: here.hostKey ?? seat.hostKey };
  return same(filled, here) ? 'known' : addedIf(listGame(filled));
}

function restoreForce({ id, text }: z.infer<typeof forceEntry>): Result {
  const force = readSavedForce(text);
  if (force instanceof Refusal) return force;
  const copy = { ...force, name: copyName(force.name) };
  const texts = [force, copy].map((each) => writeForceJson(each));
  if (savedForces.value.some((saved) => texts.includes(writeForceJson(saved.force)))) return 'known';
  const taken = [...savedForces.value, ...unreadableForces.value].some((saved) => saved.id === id);
  const saved = taken ? saveForce(copy) : saveForce(force, id);
  if (saved.kept) return taken ? { beside: copy.name } : 'added';
  deleteForce(saved.id);
  return NOT_SAVED;
}

async function restoreCatalog({ name, cards }: z.infer<typeof catalogEntry>): Promise<Result> {
  const here = await loadCatalog();
  if (!here) return addedIf(await storeCatalog(name, cards));
  if (same(catalogEntry.safeParse(here).data?.cards, cards)) return 'known';
  const advice = 'To use the backup’s, remove that one under My forces and restore again.';
  return conflict('catalogTaken', `This device keeps its own catalog, ${quoted(here.name)}. ${advice}`);
}

function restoreScenario(entry: unknown): Result {
  const [saved] = readScenarios([entry]).scenarios;
  if (!saved) return malformed('It is damaged, or from a later Lancecall.');
  const kept = entriesOf(storedValue('scenarios') ?? []);
  const { scenarios } = readScenarios(kept);
  for (let copy = 0; ; copy++) {
    const name = copy === 0 ? saved.name : copyName(saved.name, copy);
    const here = scenarios.find((other) => other.name === name);
    if (same(here?.scenario, saved.scenario)) return 'known';
    if (here) continue;
    if (!storeValue('scenarios', [...kept, { ...saved, name }])) return NOT_SAVED;
    return copy === 0 ? 'added' : { beside: name };
  }
}

/** A setting that has been chosen on this device stays. */
function restoreSetting(name: string, value: unknown): Result {
  if (!Object.hasOwn(SETTINGS, name)) return malformed('This Lancecall has no such setting.');
  const restore = (checked: unknown): Result =>
    storedValue(name) === undefined ? addedIf(storeValue(name, checked)) : 'known';
  return checking<unknown, Result>(SETTINGS[name as keyof typeof SETTINGS], restore)(value);
}

function checking<T, R>(schema: z.ZodType<T>, restore: (entry: T) => R): (entry: unknown) => R | Refusal {
  return (entry) => {
    const checked = parse(schema, entry);
    return checked instanceof Refusal ? malformed(`It is damaged. ${checked.message}.`) : restore(checked);
  };
}

const RESTORERS: [Exclude<Part, 'settings'>, (entry: unknown) => Result | Promise<Result>][] = [
  ['games', checking(gameEntry, restoreGame)],
  ['seats', checking(seatEntry, restoreSeat)],
  ['forces', checking(forceEntry, restoreForce)],
  ['catalogs', checking(catalogEntry, restoreCatalog)],
  ['scenarios', restoreScenario],
];

function nameOf(entry: unknown, index: number): string {
  const { name } = objectOf(entry);
  return typeof name === 'string' ? quoted(name) : `number ${index + 1}`;
}

export async function restoreBackup(backup: Backup): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [part, restore] of RESTORERS) {
    for (const [index, entry] of backup[part].entries())
      outcomes.push({ part, name: nameOf(entry, index), result: await restore(entry) });
  }
  for (const [name, value] of Object.entries(backup.settings))
    outcomes.push({ part: 'settings', name: quoted(name), result: restoreSetting(name, value) });
  return outcomes;
}
