import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import preact from '@preact/preset-vite';
import { build, preview } from 'vite';
import { FILES, workbook } from '../src/forces/testing/files.ts';
import { button, expect, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const HERONS = `Name;Lance;Type;Size;Move;S;M;L;OV;Armour;Structure;Specials;Skill;PV;Armor lost;Heat
Bellwether BLW-2;Command;BM;3;8;3;3;1;1;6;5;CASE, IF1;3;34;2;1
Tin Heron TH-1;Command;BM;1;12/8j;2;1;0*;0;2;2;ENE;4;19;;
Bent Nail;Command;BM;nine;8;1;1;1;0;2;2;;4;10;;
Mudlark Tank;Support;CV;2;8t;2;2;1;0;4;3;SRCH, TUR(2/2/1);4;23;;
Thistle Squad;Support;BA;1;6j;1;0;0;0;1;2;AM, CAR4, MEC;4;11;;
`;

/** 3,000 cards, of which 2,000 have no PV and so a warning each. */
function manyCards() {
  const chassis = ['Bellwether', 'Tin Héron', 'Gallowglass Kite', 'Marsh Harrow', 'Pewter Stag'];
  const rows = Array.from(
    { length: 3000 },
    (_, at) => `${chassis[at % 5]} K-${at},BM,2,10,3/2/1,5,4,CASE,${at < 1000 ? 30 : ''}`,
  );
  return `Name,Type,Size,Move,Damage,Armor,Structure,Specials,PV\n${rows.join('\n')}\nBent Nail,BM,9,8,1/1/1,1,1,,5`;
}

const sheet = (page: Page) => page.getByRole('dialog').last();
const lance = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const box = (page: Page, label: string) => sheet(page).getByLabel(label, { exact: true });

async function lookInBothThemes(page: Page, name: string) {
  await look(page, `forces-${name}`);
  await page.emulateMedia({ colorScheme: 'light' });
  await look(page, `forces-${name}-light`);
  await page.emulateMedia({ colorScheme: 'dark' });
}

async function openFile(page: Page, name: string, content: string | Uint8Array, by = 'Open a file') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, by)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, name)]);
  return readFileSync(await file.path(), 'utf8');
}

async function withHerons(page: Page) {
  await openFile(page, 'Iron Herons.csv', HERONS);
  await tap(page, 'Save this force');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Iron Herons');
  return page;
}

/** Types into one box after another, with Enter after each, as a phone's keyboard does. */
async function typeCard(page: Page, boxes: string) {
  await expect(box(page, 'Name')).toBeFocused();
  for (const text of boxes.split('|')) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
}

test('a file is previewed, saved, and exported with its damage', async ({ club }) => {
  const phone = await club.phone();
  await phone.getByRole('link', { name: /^My forces/ }).scrollIntoViewIfNeeded();
  await look(phone, 'forces-home');
  await phone.getByRole('link', { name: /^My forces/ }).tap();
  await expect(button(phone, 'Load a catalog')).toBeVisible();
  await lookInBothThemes(phone, 'empty');
  expect(await download(phone, 'Spreadsheet template')).toContain('Name,Lance,Type,Size,Move');

  await openFile(phone, 'Iron Herons.csv', HERONS);
  await expect(sheet(phone)).toContainText('Spreadsheet');
  await expect(sheet(phone)).toContainText(/Row 4 \(Bent Nail\) was left out: Size/);
  await expect(sheet(phone)).toContainText('2 lances · 4 units · 94 PV');
  await lookInBothThemes(phone, 'preview');
  expect(await phone.evaluate(() => localStorage.length)).toBe(0);
  await tap(phone, 'Save this force');
  await phone.reload();
  await expect(lance(phone, 'Command')).toContainText('2 armor lost · Heat 1');
  await lookInBothThemes(phone, 'editor');

  await tap(phone, 'Force options');
  await lookInBothThemes(phone, 'options');
  for (const text of [
    await download(phone, /^Export as a spreadsheet/),
    await download(phone, /^Export as JSON/),
  ]) {
    const other = await club.phone('/forces');
    await openFile(other, 'export', text);
    await expect(sheet(other)).toContainText(/Iron Herons.*2\sarmor\slost.*4 units · 94 PV/);
  }

  await tap(phone, 'Duplicate');
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Iron Herons (copy)');
  await tap(phone, 'Force options', 'Rename');
  await box(phone, 'Name').fill('<b>Reserves</b>');
  await tap(phone, 'Save', 'Back');
  await expect(phone.getByRole('link', { name: / PV/ })).toHaveText([
    /^<b>Reserves<\/b>/,
    /^Iron Herons.*damaged/,
  ]);
  await lookInBothThemes(phone, 'list');
  await phone.getByRole('link', { name: /Reserves/ }).tap();
  await tap(phone, 'Force options', 'Delete', 'Delete it');
  await withHerons(phone);
  await phone.goto('/forces');
  await expect(phone.getByRole('link', { name: / PV/ })).toHaveText([/^Iron Herons/]);
});

test('a workbook, a drop and a paste are read, and names alone get advice', async ({ club }) => {
  const phone = await club.phone('/forces');
  await openFile(phone, 'names.txt', 'Bellwether BLW-2\nTin Heron TH-1');
  await expect(sheet(phone)).toContainText('without their stats, so build the force in MekBay');
  await lookInBothThemes(phone, 'names-only');
  const rows = HERONS.trim()
    .split('\n')
    .map((row) => row.split(';'));
  await openFile(phone, 'Herons.xlsx', workbook(rows), 'Try another file');
  await expect(sheet(phone)).toContainText('4 units · 94 PV');
  await tap(phone, 'Close');

  const dataTransfer = await phone.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'group.json'));
    return data;
  }, FILES['jeffs-group.json']);
  await phone.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(phone.getByText('Drop it anywhere')).toBeVisible();
  await phone.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(sheet(phone)).toContainText("Jeff's BattleTech Tools group");

  await tap(phone, 'Close', 'Paste');
  await lookInBothThemes(phone, 'paste');
  await box(phone, 'Text to read').fill(FILES['blocks.txt']);
  await phone.keyboard.press('ControlOrMeta+A');
  await phone.keyboard.press('ControlOrMeta+C');
  await tap(phone, 'Read it');
  await expect(sheet(phone)).toContainText('MegaMek stat blocks');
  await tap(phone, 'Close', 'Paste');
  await phone.keyboard.press('ControlOrMeta+V');
  await expect(sheet(phone)).toContainText('2 units · 42 PV');
});

test('a lance of four is typed in without leaving the keyboard', async ({ club }) => {
  const phone = await club.phone('/forces');
  await tap(phone, 'Type one in');
  await lookInBothThemes(phone, 'card-blank');
  await expect(box(phone, 'Move')).toHaveAttribute('inputmode', 'numeric');
  await typeCard(phone, 'Bellwether BLW-2|3|8||3|3|1|1|6|5|34|3|case if1');
  await typeCard(phone, 'Tin Heron TH-1|1|12|8|2|1|0*||2|2|19||ene');
  await typeCard(phone, 'Pewter Stag|7|6|6|2|2|||4||25||');
  await expect(box(phone, 'Size')).toBeFocused();
  await expect(box(phone, 'Size')).toHaveAccessibleDescription(/^Size must be a whole number from 1 to 5/);
  await expect(box(phone, 'Structure')).toHaveAccessibleDescription('Structure is missing.');
  await lookInBothThemes(phone, 'card-problems');
  await box(phone, 'Size').fill('2');
  await box(phone, 'Structure').fill('3');
  await expect(sheet(phone)).toContainText('Move 6"j · TMM 1 · 25 PV at Skill 4');
  await tap(phone, 'Next card');
  await box(phone, 'Type').selectOption('CV');
  await typeCard(phone, 'Mudlark Tank|2|8||2|2|1||4|3|23');
  await tap(phone, 'Add and close');
  await expect(lance(phone, 'Lance 1').getByRole('listitem')).toContainText([
    /BLW-2Size 3BM\s· 8"\s· 3\/3\/1\s· OV\s1\s· A6\sS5CASE, IF141 PV/,
    /12"\/8"j\s· 2\/1\/0\*/,
    /6"j\s· 2\/2\/0/,
    /CV\s· 8"t/,
  ]);
});

test('lances and units are rearranged, and every change outlasts a reload', async ({ club }) => {
  const phone = await withHerons(await club.phone('/forces'));
  await phone.getByLabel('Skill of Tin Heron TH-1').selectOption('2');
  await tap(phone, 'Add a lance', 'Rename Lance 1');
  await box(phone, 'Name').fill(' ');
  await tap(phone, 'Save');
  await expect(sheet(phone)).toContainText('Type a name.');
  await box(phone, 'Name').fill('Recon');
  await tap(phone, 'Save', /^Tin Heron/, 'Recon', /^Bellwether/);
  await lookInBothThemes(phone, 'unit');
  await tap(phone, 'Edit the card');
  await box(phone, 'Armor').fill('1');
  await lookInBothThemes(phone, 'card-edit');
  await tap(phone, 'Save');
  await expect(lance(phone, 'Command')).toContainText('1 armor lost');
  await tap(phone, /^Bellwether/, /^Repair \d/, /^Bellwether/, 'Pilot');
  await box(phone, 'Name').fill('Ash');
  await tap(phone, 'Save', /^Tin Heron/, 'Duplicate', /^Thistle/, 'Delete', 'Delete it');
  await expect(lance(phone, 'Support')).toContainText('1 unit · 23 PV');
  await tap(phone, 'Delete Support', 'Delete it');
  await phone.reload();
  await expect(phone.getByRole('region')).toHaveText([
    /^Command1 unit · 41 PV.*Ash/,
    /^Recon2 units · 54 PV/,
  ]);
  await expect(phone.getByText(/lost|Damage is carried/)).toHaveCount(0);
  await phone.setViewportSize({ width: 1100, height: 700 });
  await look(phone, 'forces-editor-wide');
});

test('a big file becomes a catalog that is still there after a reload', async ({ club }) => {
  const phone = await club.phone('/forces');
  await openFile(phone, 'Every card.csv', manyCards());
  await expect(sheet(phone)).toContainText('2,001 warnings · 1 left out');
  await expect(sheet(phone).getByRole('listitem')).toHaveText([
    /Bent Nail/,
    /PV is missing/,
    /PV is missing/,
  ]);
  await lookInBothThemes(phone, 'catalog-offer');
  expect((await download(phone, 'Save all')).split('\n')).toHaveLength(2001);
  await tap(phone, 'Show more');
  await expect(sheet(phone).getByRole('listitem')).toHaveCount(53);
  await tap(phone, 'Use as my catalog');
  await expect(phone.getByRole('dialog')).toHaveCount(0);

  await phone.reload();
  await expect(phone.getByText('3,000 cards')).toBeVisible();
  await tap(phone, 'Build one', 'From catalog');
  await expect(box(phone, 'Search the catalog')).toBeFocused();
  await phone.keyboard.type('k10 heron');
  for (const name of [/^Tin Héron K-101 /, /^Tin Héron K-101 /, /^Tin Héron K-106 /])
    await sheet(phone).getByRole('button', { name }).tap();
  await expect(sheet(phone)).toContainText('3 units · 90 PV');
  await lookInBothThemes(phone, 'catalog-search');
  await phone.keyboard.press('Escape');
  await expect(lance(phone, 'Lance 1').getByRole('listitem')).toHaveCount(3);

  await tap(phone, 'Back', 'Remove', 'Remove it');
  await expect(button(phone, 'Load a catalog')).toBeVisible();
  await phone.reload();
  await tap(phone, 'Type one in', 'Done', 'From catalog');
  await openFile(phone, 'Few.csv', HERONS, 'Load a catalog');
  await tap(phone, 'Use as my catalog', /^Mudlark/, 'Done');
  await expect(lance(phone, 'Lance 1')).toContainText('1 unit · 23 PV');
});

test('an unreadable force is kept, and a browser that will not save is reported', async ({ club }) => {
  const phone = await club.phone('/forces');
  const newer = '{"format":"lancecall-force","version":99}';
  await phone.evaluate((text) => localStorage.setItem('lancecall.force.old', text), newer);
  await withHerons(phone);
  await phone.goto('/forces');
  await expect(phone.getByText(/kept as it is.*newer Lancecall/)).toBeVisible();
  await lookInBothThemes(phone, 'unreadable');
  expect(await download(phone, 'Download')).toBe(newer);

  await phone.evaluate(() => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  });
  await phone.getByRole('link', { name: /^Iron Herons/ }).tap();
  await tap(phone, 'Repair all', 'Repair them');
  await expect(phone.getByRole('main')).toContainText('would not save the force');
  expect(await download(phone, 'Export')).not.toContain('"lostArmor":2');
  await tap(phone, 'Back');
  await expect(phone.getByRole('link', { name: / PV/ })).toHaveText(/94 PV · not saved/);
  await openFile(phone, 'Few.csv', HERONS, 'Load a catalog');
  await tap(phone, 'Use as my catalog');
  await expect(phone.getByText('would not save the catalog')).toBeVisible();
});

test('a force is chosen from a file, from the phone or by hand, inside any page', async ({ club }) => {
  const outDir = mkdtempSync(join(tmpdir(), 'choose-force-'));
  const config = {
    configFile: false,
    root: 'src/web/screens/forces/testing',
    logLevel: 'error',
    build: { outDir },
  };
  await build({ ...config, plugins: [preact()] });
  const server = await preview({
    ...config,
    preview: { host: '127.0.0.1', port: 0, allowedHosts: ['club.test'] },
  });
  try {
    const phone = await club.phone(`http://club.test:${server.httpServer.address().port}/`);
    const chosen = () => phone.evaluate(() => window.chosen.splice(0));
    await openFile(phone, 'Iron Herons.csv', HERONS);
    await phone.getByRole('switch', { name: /^Command/ }).tap();
    await lookInBothThemes(phone, 'choose-lances');
    await phone.evaluate(() => Object.assign(window, { refusing: true }));
    await tap(phone, 'Bring to the game');
    expect(await chosen()).toEqual([[['Support', 'Mudlark Tank', 'Thistle Squad']]]);
    await expect(sheet(phone)).toContainText('1 lance · 2 units · 34 PV');

    await phone.reload();
    await tap(phone, /^Iron Herons 2 lances/);
    await phone.getByRole('switch', { name: /^Support/ }).tap();
    await tap(phone, 'Bring to the game');
    expect(await chosen()).toEqual([[['Command', 'Bellwether BLW-2', 'Tin Heron TH-1']]]);

    await tap(phone, 'Type one in', 'Done', 'Add a lance');
    await expect(button(phone, 'Bring to the game')).toBeDisabled();
    await lance(phone, 'Lance 2').getByRole('button', { name: 'Type a card' }).tap();
    await typeCard(phone, 'Pewter Stag|2|6||2|2|||4|3|25');
    await tap(phone, 'Add and close');
    await lookInBothThemes(phone, 'choose-typed');
    await tap(phone, 'Bring to the game');
    expect(await chosen()).toEqual([[['Lance 2', 'Pewter Stag']]]);
    await expect(button(phone, /^My force /)).toBeVisible();

    await openFile(phone, 'Regiments.csv', manyCards().split('\n').slice(0, 205).join('\n'));
    await tap(phone, 'No, it is one force', 'None');
    await expect(button(phone, 'Bring to the game')).toBeDisabled();
    await phone.getByRole('switch', { name: /^Lance 51 / }).tap();
    await tap(phone, 'Bring to the game');
    expect((await chosen()).flat(2)).toHaveLength(5);
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
});
