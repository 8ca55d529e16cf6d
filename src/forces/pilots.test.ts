/** Pilot abilities, commanders and formations, on their way in and out. */
import { describe, expect, test } from 'vitest';
import { pack } from '../common/packing.ts';
import { printedForce, writeForceJson } from './formats/lancecall.ts';
import { FORCE_LINK, readForceLink } from './link.ts';
import { readSavedForce } from './saved.ts';
import { FILES, HEADER, HERON_ROW, JEFFS_HERON, read } from './testing/files.ts';
import { writeForceCsv } from './writeCsv.ts';

function jeffs(ids, group = {}) {
  const members = [{ ...JEFFS_HERON, pilot: { alphaStrikeAbilities: ids } }];
  return JSON.stringify({ name: 'Alpha', members, ...group });
}

function sheet(headings: string, ...rows: string[]) {
  return [`${HEADER},${headings}`, ...rows.map((cells) => `${HERON_ROW},${cells}`)].join('\n');
}

/** Each lance without its units, and then the warnings. */
async function lancesIn(file: string) {
  const { force, warnings } = await read(file);
  return [...force.lances.map(({ units: _, ...lance }) => lance), ...warnings];
}

describe("Jeff's", () => {
  test.each([
    [[0, 0, 0], undefined],
    [
      [45, 0, 28],
      ['Sniper', 'Lucky 2'],
    ],
    [
      [1, 16, 17],
      ['Animal Mimicry', 'Float Like a Butterfly 4', 'Forward Observer'],
    ],
    [
      [39, 53, '65'],
      ['Range Master', 'Terrain Master: Forest Ranger', 'Urban Guerrilla'],
    ],
  ])('the abilities %j are %j', async (ids, abilities) => {
    const { units, warnings } = await read(jeffs(ids));
    expect([units[0].abilities, warnings]).toEqual([abilities, []]);
  });

  test('every number up to 65 is an ability of its own', async () => {
    const names = new Set();
    for (let id = 1; id <= 65; id++) names.add((await read(jeffs([id]))).units[0].abilities[0]);
    expect(names.size).toBe(65);
  });

  test.each([
    ['None', 'Lance', {}],
    ['Battle Lance', 'Star', { formation: 'Battle', kind: 'star' }],
    ['Striker/Cavalry Lance', 'Level II', { formation: 'Striker', kind: 'levelII' }],
    ['Light Striker/Cavalry Lance', 'Level I', { formation: 'Light Striker' }],
    ['Anti-Air Lance', '', { formation: 'Anti-Air' }],
    ['Fire Support Squadron', '', { formation: 'Fire Support Squadron' }],
  ])('%s, labelled %j', async (formationBonus, groupLabel, lance) => {
    expect(await lancesIn(jeffs([], { formationBonus, groupLabel }))).toEqual([{ name: 'Alpha', ...lance }]);
  });
});

describe('MekBay', () => {
  const grouped = (...names: string[]) => FILES['mekbay.csv'].replace(/^Alpha[^,]*/gm, () => names.shift());

  test('two lances of one name are told apart by their formations', async () => {
    expect(
      await lancesIn(grouped('Red - Left - Recon Star', 'Red - Left - Fire Lance (Invalid Formation)')),
    ).toEqual([
      { name: 'Red - Left', formation: 'Recon', kind: 'star' },
      { name: 'Red - Left 2', formation: 'Fire' },
    ]);
  });

  test('an unknown ending is a formation only when MekBay says so', async () => {
    expect(await lancesIn(grouped('Red - Left', 'Blue - Horde (Invalid Formation)'))).toEqual([
      { name: 'Red - Left' },
      { name: 'Blue', unknownFormation: 'Horde' },
      expect.stringContaining('no formation “Left”'),
      expect.stringContaining('does not know the formation “Horde”'),
    ]);
  });
});

describe('a spreadsheet', () => {
  test.each([
    ['"sniper; LUCKY x2"', ['Sniper', 'Lucky 2']],
    ['"Range Master (Long)\nEagle’s Eyes"', ['Range Master: Long', "Eagle's Eyes"]],
    ['Zweihänder (2 pts) / Frogman', ['Zweihander', 'Terrain Master: Frogman']],
    ['"Lucky, Lucky"', ['Lucky 1']],
    ['N/A', undefined],
  ])('the abilities %j are %j', async (cell, abilities) => {
    const { units, warnings } = await read(sheet('SPAs', cell));
    expect([units[0].abilities, warnings]).toEqual([abilities, []]);
  });

  test('a level that does not exist is not read as another', async () => {
    const [unit] = (await read(sheet('SPA', 'Lucky 5'))).units;
    expect([unit.abilities, unit.unknownAbilities]).toEqual([undefined, ['Lucky 5']]);
  });

  test('a commander is marked by a yes, and anything unclear is a warning', async () => {
    const { units, warnings } = await read(sheet('Commander', 'x', 'no', '', 'CO', 'Ash'));
    expect(units.map(({ commander }) => commander)).toEqual([true, undefined, undefined, true, undefined]);
    expect(warnings).toEqual([expect.stringContaining('Commander must be yes or no, not “Ash”')]);
  });

  test('one row gives the formation for its lance, and a row that disagrees is named', async () => {
    expect(await lancesIn(sheet('Formation', '', 'battle nova', 'Battle (Nova)', 'Recon'))).toEqual([
      { name: 'Alpha', formation: 'Battle', attachment: 'Nova' },
      expect.stringMatching(/^Row 5 .+“Recon”, but an earlier row of its lance has “battle nova”/),
    ]);
  });

  test('without a Lance column, Formation still names the lances', async () => {
    const rows = ['Alpha', 'Fire Lance'].map((name) => HERON_ROW.replace('Alpha', name));
    expect(await lancesIn([HEADER.replace('Lance', 'Formation'), ...rows].join('\n'))).toEqual([
      { name: 'Alpha' },
      { name: 'Fire Lance', formation: 'Fire' },
    ]);
  });
});

test('unknown names are warned of, and survive every export and the link', async () => {
  const { force, warnings } = await read(
    jeffs([45, 66, 99], { formationBonus: 'Anti-‘Mech Lance', groupLabel: 'Star' }),
  );
  expect(warnings).toEqual([
    expect.stringContaining("abilities “Goshen Grad” and “Jeff's ability no. 99”"),
    expect.stringContaining('formation “Anti-‘Mech Lance”'),
  ]);
  const printed = printedForce({ force, warnings });
  expect(printed.lances).toMatchObject([
    {
      formation: 'Anti-‘Mech Lance',
      units: [{ pilotAbilities: ['Sniper', 'Goshen Grad', "Jeff's ability no. 99"] }],
    },
  ]);
  for (const text of [writeForceCsv(force), writeForceJson(force), JSON.stringify(printed)])
    expect((await read(text)).force.lances).toEqual(force.lances);
  expect(readForceLink(pack(writeForceJson(force), FORCE_LINK))).toEqual(force);
});

test('a force that was saved without any of this is written back to the letter', () => {
  const text =
    '{"format":"lancecall-force","version":1,"name":"Old","lances":[{"name":"Alpha - Battle Lance","units":[{"card":{"name":"Kiln","type":"BM","size":2,"move":"10\\"","damage":"2/2/1","overheat":0,"armor":4,"structure":3,"specials":["SNIPER"],"skill":4,"basePoints":20},"condition":{"lostArmor":0,"lostStructure":0,"heat":0,"effects":[]},"pilot":"Ash"}]}]}';
  expect(writeForceJson(readSavedForce(text))).toBe(text);
});
