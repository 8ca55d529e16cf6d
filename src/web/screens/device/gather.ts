/** Reads all that this device holds. What cannot be read as a force or a scenario goes along as it is stored. */
import { Refusal } from '../../../common/refusal.ts';
import { backUpDeviceGame, listDeviceGames } from '../../link/device/games.ts';
import { myGame, myGames } from '../../link/myGames.ts';
import { storedValue } from '../../platform/storage.ts';
import { loadCatalog } from '../forces/myCatalog.ts';
import { savedForces, unreadableForces } from '../forces/savedForces.ts';
import { entriesOf } from '../scenario/library/saved.ts';
import { type Backup, SETTINGS, seatEntry } from './backupFile.ts';

async function gatherGames(): Promise<{ games: unknown[]; problems: string[] }> {
  const codes = await listDeviceGames();
  if (codes instanceof Refusal)
    return { games: [], problems: [`The games on this device: ${codes.message}`] };
  const games: unknown[] = [];
  const problems: string[] = [];
  for (const code of codes) {
    const { name = code, status = '', openedAt = 0 } = myGame(code) ?? {};
    const game = await backUpDeviceGame(code);
    if (game instanceof Refusal) problems.push(`${name}: ${game.message}`);
    else games.push({ name, status, openedAt, game });
  }
  return { games, problems };
}

/** `problems` names what had to be left out. */
export async function gatherBackup(): Promise<{ backup: Backup; problems: string[] }> {
  const { games, problems } = await gatherGames();
  const catalog = await loadCatalog();
  const settings = Object.keys(SETTINGS).map((name) => [name, storedValue(name)]);
  const backup: Backup = {
    savedAt: new Date().toISOString(),
    games,
    seats: myGames.value
      .filter(({ onDevice }) => !onDevice)
      .map((game) => seatEntry.safeParse(game).data ?? game),
    forces: [...savedForces.value, ...unreadableForces.value].map(({ id, text }) => ({ id, text })),
    catalogs: catalog ? [{ name: catalog.name, cards: catalog.cards }] : [],
    scenarios: entriesOf(storedValue('scenarios') ?? []),
    settings: Object.fromEntries(settings.filter(([, value]) => value !== undefined)),
  };
  return { backup, problems };
}
