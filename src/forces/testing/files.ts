/** The same two made-up units in every format. */
import { strToU8, zipSync } from 'fflate';
import { Refusal } from '../../common/refusal.ts';
import { unitsOf } from '../force.ts';
import { readForce } from '../read.ts';

export const HERON = {
  name: 'Héron TH-1',
  type: 'BM',
  size: 1,
  move: '12"/8"j',
  damage: '2/1/0*',
  overheat: 1,
  armor: 3,
  structure: 2,
  specials: ['ENE'],
  skill: 4,
  basePoints: 19,
};
export const MUDLARK = {
  name: 'Mudlark Tank',
  type: 'CV',
  size: 2,
  move: '8"t',
  damage: '3/3/1',
  overheat: 0,
  armor: 4,
  structure: 3,
  specials: ['SRCH', 'TUR(2/2/1,IF1)'],
  skill: 4,
  basePoints: 23,
};

export const HEADER = 'Name,Lance,Type,Size,Move,Damage,OV,Armor,Structure,Specials,Skill,PV';
export const HERON_ROW = 'Héron TH-1,Alpha,BM,1,"12""/8""j",2/1/0*,1,3,2,ENE,4,19';
export const MUDLARK_ROW = 'Mudlark Tank,Alpha,CV,2,"8""t",3/3/1,0,4,3,"SRCH, TUR(2/2/1,IF1)",4,23';
export const SHEET = `${HEADER}\n${HERON_ROW}\n${MUDLARK_ROW}\n`;

export const JEFFS_HERON = {
  name: 'Héron TH-1',
  type: 'bm',
  size: 1,
  move: [
    { move: 12, type: '' },
    { move: 8, type: 'j' },
  ],
  damage: { short: 2, medium: 1, long: 0, longMinimal: true },
  overheat: 1,
  armor: 3,
  structure: 2,
  abilities: ['ENE'],
  basePoints: 19,
  tmm: 0,
};
const JEFFS_GROUP = {
  name: 'Alpha',
  members: [
    JEFFS_HERON,
    {
      name: 'Mudlark Tank',
      type: 'CV',
      size: 2,
      move: [{ move: 8, type: 't' }],
      damage: { short: 3, medium: 3, long: 1 },
      armor: 4,
      structure: 3,
      abilities: ['SRCH', 'TUR(2/2/1', 'IF1)'],
      basePoints: 23,
    },
  ],
};
const MUL = [
  {
    Name: ' Héron  TH-1',
    Variant: 'TH-1',
    BFType: 'bm',
    BFSize: 1,
    BFMove: '12"/8"j',
    BFDamageShort: 2,
    BFDamageMedium: 1,
    BFDamageLong: 0,
    BFDamageLongMin: true,
    BFOverheat: 1,
    BFArmor: 3,
    BFStructure: 2,
    BFAbilities: 'ENE',
    BFPointValue: 19,
    Skill: 0,
  },
  {
    Name: 'Mudlark Tank',
    Variant: null,
    BFType: null,
    Type: { Name: 'Combat Vehicle' },
    BFSize: 2,
    BFMove: '8"t',
    BFDamageShort: 3,
    BFDamageMedium: 3,
    BFDamageLong: 1,
    BFArmor: 4,
    BFStructure: 3,
    BFAbilities: 'SRCH,TUR (2/2/1, IF1)',
    BFPointValue: 23,
  },
];

const tabs = (text) => text.replaceAll('|', '\t');
const mekbayUnit = ({ name, type, size, move, damage, overheat, armor, structure, specials, basePoints }) => {
  const [chassis, model] = name.split(' ');
  const [dmgS, dmgM, dmgL] = damage.split('/');
  return {
    chassis,
    model,
    as: {
      TP: type,
      SZ: size,
      MV: move,
      OV: overheat,
      Arm: armor,
      Str: structure,
      Th: -1,
      PV: basePoints,
      specials,
      dmg: { dmgS, dmgM, dmgL, dmgE: '0' },
    },
  };
};

export const FILES = {
  'sheet.csv': SHEET,
  'jeffs-group.json': JSON.stringify(JEFFS_GROUP),
  'jeffs-backup.json': JSON.stringify({ favoriteASGroups: [], currentASForce: { groups: [JEFFS_GROUP] } }),
  'mul.json': JSON.stringify({ Units: MUL }),
  'mul-fork.json': JSON.stringify([{ ...MUL[0], Name: 'Héron', MulUnitKey: 'a' }, MUL[1]]),
  'units.json': JSON.stringify({ version: '1', units: [HERON, MUDLARK].map(mekbayUnit) }),
  'flat-catalog.json': JSON.stringify(
    [HERON, MUDLARK]
      .map(mekbayUnit)
      .map(({ as, ...name }) => ({ ...name, ...as, specials: as.specials.join(', ') })),
  ),
  'mul-packed.json': JSON.stringify({
    $k: 'Name Variant BFType Type.Name BFSize BFMove BFDamageShort BFDamageMedium BFDamageLong BFDamageLongMin BFOverheat BFArmor BFStructure BFAbilities BFPointValue MulUnitKey'.split(
      ' ',
    ),
    $o: ['Type'],
    $a: '$-',
    $v: [
      ['Héron', 'TH-1', 'BM', '$-', 1, '12"/8"j', 2, 1, 0, true, 1, 3, 2, 'ENE', 19, 'a'],
      [
        'Mudlark Tank',
        '$-',
        '$-',
        'Combat Vehicle',
        2,
        '8"t',
        3,
        3,
        1,
        '$-',
        '$-',
        4,
        3,
        'SRCH,TUR (2/2/1,IF 1)',
        23,
        'b',
      ],
    ],
  }),
  'mekbay.csv': `group,chassis,model,pilot,skill,adjustedPV,armorDamage,structureDamage,destroyed,PV,cost,SZ,usesOV,OV,MV,TMM,Th,Str,TP,Arm,dmgS,dmgM,dmgL,dmgE,specials
Alpha,Héron,TH-1,Ash,4,19,2,0,FALSE,19,2500000,1,TRUE,1,"12""/8""j",2,,2,BM,3,2,1,0*,0,ENE
Alpha,Mudlark,Tank,,4,23,4,1,TRUE,23,900000,2,FALSE,0,"8""t",1,,3,CV,4,3,3,1,0,"SRCH, TUR(2/2/1,IF1)"
`,
  'megamek-dialog.tsv':
    tabs(`Chassis|Model|Type|SZ|TMM|MV (THR)|Role|Dmg S/M/L|OV|Arm|Str|Th|Skill|PV|Specials|
="Héron"|="TH-1"|BM|1|2|12"/8"j|None|=" 2/1/0*"|1|3|2||4|19|ENE
="Mudlark"|="Tank"|CV|2|1|8"t|None|=" 3/3/1"||4|3||4|23|SRCH,TUR(2/2/1,IF1)
`),
  'megamek-convert.tsv': tabs(`Chassis|Model|MUL ID|Role|Type|SZ|MV|Arm|Str|Thr|Dmg S/M/L|OV|PV|Specials|
Héron|TH-1|-1|None|BM|1|12"/8"j|3|2| |2/1/0*|1|19|ENE|
Mudlark|Tank|-1|None|CV|2|8"t|4|3| |3/3/1|0|23|SRCH, TUR(2/2/1,IF1)|
`),
  'megastrike.tsv':
    tabs(`MUL ID|Chassis|Model|Type|Size|Movement|Armor|Structure|Threshold|S|S*|M|M*|L|L*|Overheat|Point Value|Abilities
-1|Héron|TH-1|BM|1|12\\"/8\\"j|3|2|-1|2|FALSE|1|FALSE|0|TRUE|1|19|ENE
-1|Mudlark|Tank|CV|2|8\\"t|4|3|-1.0|3|FALSE|3|FALSE|1|FALSE|0|23|SRCH, TUR(2/2/1,IF1)
`),
  'blocks.txt': `Héron TH-1
----------
Point Value (PV): 19
TP: BM,  SZ: 1,  TMM: 2,  MV: 12"/8"j
Damage: (S) 2 / (M) 1 / (L) 0*,  OV: 1
Armor (A): 3, Structure (S): 2
Specials: ENE

Mudlark Tank
------------
Point Value (PV): 23
TP: CV,  SZ: 2,  TMM: 1,  MV: 8"t
Damage: (S) 3 / (M) 3 / (L) 1,  OV: 0
Armor (A): 4, Structure (S): 3
Specials: SRCH, TUR(2/2/1,IF1)
`,
};

/** Text goes into shared strings. A `{ date }` cell is a serial number in a date style. */
export function workbook(rows, padding = '') {
  const strings = [];
  const cell = (value, at) => {
    const start = `<c r="${String.fromCharCode(65 + at)}1"`;
    if (typeof value === 'string') return `${start} t="s"><v>${strings.push(value) - 1}</v></c>`;
    return value.date ? `${start} s="1"><v>${value.date}</v></c>` : `${start}><v>${value}</v></c>`;
  };
  const data = rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="Herons" r:id="a"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8('<Relationship Id="a" Target="worksheets/sheet1.xml"/>'),
    'xl/styles.xml': strToU8('<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'),
    'xl/sharedStrings.xml': strToU8(
      strings.map((text) => `<si><t>${text.replaceAll('"', '&quot;')}</t></si>`).join(''),
    ),
    'xl/worksheets/sheet1.xml': strToU8(`<sheetData>${data}</sheetData>${padding}`),
  });
}

export async function read(input, fileName?) {
  const result = await readForce(input, fileName);
  if (result instanceof Refusal) throw new Error(result.message);
  const units = unitsOf(result.force);
  return { ...result, units, cards: units.map((unit) => unit.card) };
}
