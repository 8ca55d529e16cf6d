/** Forces of fifteen made-up units, as the files that different tools write. */
import { workbook } from '../../../src/forces/testing/files.ts';

const design = (name, type, size, move, damage, armor, structure, points, ...specials) => {
  const [chassis, model] = name.split(' ');
  return { name, chassis, model, type, size, move, damage, armor, structure, points, specials };
};

const DESIGNS = [
  design('Kiln KN-4', 'BM', 3, '8"', '4/4/1', 6, 5, 38, 'HT1/1/-'),
  design('Lantern LT-2', 'BM', 2, '10"', '3/3/1', 4, 3, 29, 'IF1'),
  design('Thimble TH-1', 'BM', 1, '12"j', '2/1/0', 2, 2, 18, 'ENE'),
  design('Barrow Tank', 'CV', 2, '8"t', '3/3/1', 4, 3, 23, 'SRCH'),
  design('Picket Platoon', 'CI', 1, '2"f', '1/1/0', 2, 1, 8),
  design('Warden WD-9', 'BM', 4, '6"', '5/5/2', 9, 7, 49, 'CASE'),
  design('Dowser DW-3', 'BM', 2, '10"j', '2/2/1', 5, 4, 30),
];
const LANCES = ['Command', 'Battle', 'Pursuit'];

/** Every force begins with a Kiln, a Lantern, a Thimble, a Barrow and a Picket. */
const UNITS = Array.from({ length: 15 }, (_, at) => ({
  ...DESIGNS[at % DESIGNS.length],
  lance: LANCES[Math.floor(at / 5)],
}));

const quoted = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
const csv = (rows) => rows.map((row) => row.map(quoted).join()).join('\n');
const bands = ({ damage }) => damage.split('/').map(Number);
const tmm = ({ move }) => [4, 8, 12].filter((inches) => Number.parseInt(move, 10) > inches).length;

const SHEET = [
  ['Name', 'Lance', 'Type', 'Size', 'Move', 'Damage', 'Armor', 'Structure', 'Specials', 'PV'],
  ...UNITS.map((unit) => {
    const { name, lance, type, size, move, damage, armor, structure, specials, points } = unit;
    return [name, lance, type, size, move, damage, armor, structure, specials.join(), points];
  }),
];

const MEKBAY = [
  'group,chassis,model,skill,adjustedPV,PV,SZ,usesOV,OV,MV,TMM,Str,TP,Arm,dmgS,dmgM,dmgL,specials'.split(','),
  ...UNITS.map((unit) => {
    const { lance, chassis, model, points, size, move, structure, type, armor, specials } = unit;
    const body = [size, 'FALSE', 0, move, tmm(unit), structure, type, armor];
    return [lance, chassis, model, 4, points, points, ...body, ...bands(unit), specials.join()];
  }),
];

function jeffsMember(unit) {
  const { name, type, size, move, armor, structure, specials, points } = unit;
  const [short, medium, long] = bands(unit);
  const [inches, kind] = move.split('"');
  const moves = [{ move: Number(inches), type: kind }];
  const damage = { short, medium, long };
  return { name, type, size, move: moves, damage, armor, structure, abilities: specials, basePoints: points };
}

function listed(unit) {
  const [BFDamageShort, BFDamageMedium, BFDamageLong] = bands(unit);
  return {
    Name: unit.name,
    BFType: unit.type,
    BFSize: unit.size,
    BFMove: unit.move,
    BFDamageShort,
    BFDamageMedium,
    BFDamageLong,
    BFArmor: unit.armor,
    BFStructure: unit.structure,
    BFAbilities: unit.specials.join(),
    BFPointValue: unit.points,
  };
}

function statBlock(unit) {
  const [short, medium, long] = bands(unit);
  return `${unit.name}
${'-'.repeat(unit.name.length)}
Point Value (PV): ${unit.points}
TP: ${unit.type},  SZ: ${unit.size},  TMM: ${tmm(unit)},  MV: ${unit.move}
Damage: (S) ${short} / (M) ${medium} / (L) ${long},  OV: 0
Armor (A): ${unit.armor}, Structure (S): ${unit.structure}
Specials: ${unit.specials.join(', ')}
`;
}

const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const groups = LANCES.map((name) => ({
  name,
  members: UNITS.filter(({ lance }) => lance === name).map(jeffsMember),
}));

export const ARMIES = {
  spreadsheet: file('company.csv', csv(SHEET)),
  workbook: file('company.xlsx', workbook(SHEET)),
  mekbay: file('mekbay.csv', csv(MEKBAY)),
  jeffs: file('backup.json', JSON.stringify({ favoriteASGroups: [], currentASForce: { groups } })),
  unitList: file('units.json', JSON.stringify({ Units: UNITS.map(listed) })),
  megamek: file('megamek.txt', UNITS.map(statBlock).join('\n')),
};
