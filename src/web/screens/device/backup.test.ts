import 'fake-indexeddb/auto';
import { clear } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { card } from '../../../game/testing/cards.ts';
import { undamaged } from '../../../rules/card/condition.ts';
import { openTab } from '../../platform/testing/tab.ts';

// Games need a worker, so e2e/backup.spec.ts has them.
vi.mock('../../link/device/games.ts', () => ({ listDeviceGames: async () => [] }));

vi.mock('../../link/gameLink.ts', () => ({}));
vi.mock('../../platform/build.ts', () => ({ HAS_SERVER: true, OWN_BUILD: 'test' }));
vi.mock('../../kit/overlays/toast.tsx', () => ({ toast() {} }));

afterEach(() => vi.unstubAllGlobals());

/** A new browser. Only the latest one may be used. */
async function device() {
  vi.resetModules();
  const { kept } = openTab();
  vi.stubGlobal('navigator', {});
  await clear();
  const { readBackup, writeBackup } = await import('./backupFile.ts');
  const { gatherBackup } = await import('./gather.ts');
  const { restoreBackup } = await import('./restore.ts');
  return {
    kept,
    ...(await import('../forces/savedForces.ts')),
    ...(await import('../forces/myCatalog.ts')),
    ...(await import('../../link/myGames.ts')),
    ...(await import('../../platform/preferences.ts')),
    ...(await import('../../platform/storage.ts')),
    backUp: async () => writeBackup((await gatherBackup()).backup),
    /** A line for each entry, or the reason why the file is refused. */
    async restore(content) {
      const backup = await readBackup(new Blob([content]));
      if ('message' in backup) return backup.message;
      const outcomes = await restoreBackup(backup);
      return outcomes.map(({ part, result }) => `${part}: ${result.message ?? result.beside ?? result}`);
    },
  };
}

const force = (lanceName) => ({
  name: 'Hérons',
  lances: [{ name: lanceName, units: [{ card: card('Kiln'), condition: undamaged() }] }],
});
const scenario = (notes) => ({ version: 1, name: 'Ford', scenario: { pieces: [], notes } });

async function anasBackup() {
  const ana = await device();
  ana.rememberGame('ACDEFG', { name: 'Raid', token: 'seat', hostKey: 'key' });
  ana.saveForce(force('Hammer'), 'first');
  await ana.saveCatalog('Cards', [card('Kiln')]);
  ana.storeValue('scenarios', [scenario('Hold it')]);
  ana.theme.set('dark');
  return { file: await ana.backUp(), kept: ana.kept };
}

test('a new device ends up with all that the old one held, and a second restore adds nothing', async () => {
  const { file, kept } = await anasBackup();
  const fresh = await device();
  const parts = ['seats', 'forces', 'catalogs', 'scenarios', 'settings'];
  expect(await fresh.restore(`\ufeff${file}`)).toEqual(parts.map((part) => `${part}: added`));
  expect(await fresh.restore(file)).toEqual(parts.map((part) => `${part}: known`));
  const parsed = (storage) => new Map([...storage].map(([key, text]) => [key, JSON.parse(text)]));
  expect(parsed(fresh.kept)).toEqual(parsed(kept));
  expect(await fresh.loadCatalog()).toMatchObject({ name: 'Cards', cards: [card('Kiln')] });
  expect(fresh.theme.value).toBe('dark');
});

test('what has changed since the backup stays, with the backup’s version beside it, once', async () => {
  const { file } = await anasBackup();
  const later = await device();
  later.rememberGame('ACDEFG', { token: 'newer' });
  later.saveForce(force('Anvil'), 'first');
  await later.saveCatalog('Newer cards', [card('Warden')]);
  later.storeValue('scenarios', [scenario('Cross it'), { version: 9 }]);
  later.theme.set('light');

  expect(await later.restore(file)).toEqual([
    'seats: added',
    'forces: Hérons (backup)',
    expect.stringContaining('keeps its own catalog, “Newer cards”'),
    'scenarios: Ford (backup)',
    'settings: known',
  ]);
  await later.restore(file);
  expect(later.myGames.value).toMatchObject([{ token: 'newer', hostKey: 'key' }]);
  expect(later.savedForces.value.map(({ force }) => `${force.name} ${force.lances[0].name}`).sort()).toEqual([
    'Hérons (backup) Hammer',
    'Hérons Anvil',
  ]);
  expect((await later.loadCatalog()).name).toBe('Newer cards');
  expect(later.storedValue('scenarios')).toEqual([
    scenario('Cross it'),
    { version: 9 },
    { ...scenario('Hold it'), name: 'Ford (backup)' },
  ]);
  expect(later.theme.value).toBe('light');
});

test('a damaged entry is named, and costs nothing else', async () => {
  const backup = JSON.parse((await anasBackup()).file);
  backup.seats.unshift({ ...backup.seats[0], code: '../x' });
  backup.forces.unshift({ id: 'cut', text: '{"format":' });
  backup.catalogs[0].cards[0].size = 9;
  backup.scenarios.unshift(null);
  backup.settings = { games: [], rules: { hullDown: 'never' }, muted: true };
  expect(await (await device()).restore(JSON.stringify(backup))).toEqual([
    'seats: It is damaged. code: must be a game code.',
    'seats: added',
    'forces: The saved copy is damaged.',
    'forces: added',
    'catalogs: It is damaged. cards.0.size: must be a whole number from 1 to 5.',
    'scenarios: It is damaged, or from a later Lancecall.',
    'scenarios: added',
    'settings: This Lancecall has no such setting.',
    expect.stringContaining('settings: It is damaged. hullDown'),
    'settings: added',
  ]);
});

test('with storage full, nothing is said or shown to be restored that a reload would lose', async () => {
  const { file } = await anasBackup();
  const full = await device();
  localStorage.setItem = () => {
    throw new Error('QuotaExceededError');
  };
  for (const _attempt of [1, 2])
    expect((await full.restore(file)).filter((line) => line.includes('would not save'))).toHaveLength(4);
  expect([full.savedForces.value, full.myGames.value]).toEqual([[], []]);
});

test.each([
  ['', 'The file is empty'],
  ['Name,Type\nKiln,BM', 'not a Lancecall backup'],
  ['null', 'not a Lancecall backup'],
  ['{"format":"lancecall-game"}', 'Import a game'],
  ['{"format":"lancecall-force"}', 'My forces'],
  ['{"format":"lancecall-backup","version":1,"sav', 'cut short'],
  [Buffer.from('{"format":"lancecall-backup","x":"é"}', 'latin1'), 'another program has changed it'],
  ['{"format":"lancecall-backup","version":2}', 'a later Lancecall'],
  ['{"format":"lancecall-backup","version":"1"}', 'damaged. version'],
  ['{"format":"lancecall-backup","version":1,"savedAt":"2026-01-01T00:00:00Z"}', 'games: must be a list'],
])('the file %s is refused: %s', async (content, reason) => {
  const fresh = await device();
  expect(await fresh.restore(content)).toContain(reason);
  expect(fresh.kept.size).toBe(0);
});
