import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Refusal } from '../common/refusal.ts';
import { oneLine } from '../common/text.ts';
import { EFFECTS } from '../rules/card/condition.ts';
import { ATTACHMENT_NAMES } from '../rules/formations/attachments.ts';
import { FORMATION_NAMES, LANCE_KINDS } from '../rules/formations/table.ts';
import { PILOT_ABILITY_NAMES } from '../rules/pilots/table.ts';
import { conditionContradictions } from './check/contradictions.ts';
import { unitsOf } from './force.ts';
import { printedForce, writeForceJson } from './formats/lancecall.ts';
import { readForce } from './read.ts';
import { FILES, HEADER, HERON, MUDLARK, read, workbook } from './testing/files.ts';
import { templateCsv, writeForceCsv } from './writeCsv.ts';

const RUNS = { seed: 3025, numRuns: 200 };
const SHIP = {
  ...HERON,
  type: 'DS',
  move: '3p',
  damage: '0/0/0/1',
  overheat: 0,
  specials: [],
  role: 'Transport',
  threshold: 2,
  arcs: ['Front: 3/3/1/-, ENE', 'Rear: 1/-/-/-'],
};

const piece = fc.oneof(
  fc.constantFrom(...'=+-@\'";,| ', 'Total', 'Name', '="'),
  fc.string({ unit: 'grapheme', maxLength: 2 }),
);
const name = fc
  .array(piece, { minLength: 1, maxLength: 8 })
  .map((pieces) => oneLine(pieces.join('')))
  .filter((text) => text !== '');
const card = fc
  .tuple(fc.constantFrom(HERON, MUDLARK, SHIP), name, fc.nat(7))
  .map(([base, name, skill]) => ({ ...base, name, skill }));
const condition = fc.record(
  {
    lostArmor: fc.nat(3),
    lostStructure: fc.nat(2),
    heat: fc.nat(4),
    effects: fc.array(fc.constantFrom(...EFFECTS), { maxLength: 4 }),
    armSpent: fc.constant(true),
  },
  { requiredKeys: ['lostArmor', 'lostStructure', 'heat', 'effects'] },
);
const abilities = fc.uniqueArray(fc.constantFrom(...PILOT_ABILITY_NAMES), { minLength: 1, maxLength: 3 });
const unit = fc.record(
  { card, condition, nickname: name, pilot: name, abilities, commander: fc.constant(true) },
  { requiredKeys: ['card', 'condition'] },
);
const lance = fc.record(
  {
    name,
    units: fc.array(unit, { minLength: 1, maxLength: 3 }),
    formation: fc.constantFrom(...FORMATION_NAMES),
    attachment: fc.constantFrom(...ATTACHMENT_NAMES),
    kind: fc.constantFrom(...LANCE_KINDS),
  },
  { requiredKeys: ['name', 'units'] },
);
const forces = fc.record({
  name,
  lances: fc.uniqueArray(lance, { minLength: 1, maxLength: 3, selector: (each) => each.name.toLowerCase() }),
});

test.each([writeForceCsv, writeForceJson])('%o reads back as the same force', async (write) => {
  await fc.assert(
    fc.asyncProperty(forces, async (force) => {
      const result = await read(Buffer.from(write(force)));
      const oddities = unitsOf(force).filter(
        (each) => conditionContradictions(each.card, each.condition).length > 0,
      );
      expect([result.force, result.warnings.length]).toEqual([force, oddities.length]);
    }),
    RUNS,
  );
});

test('no exported cell can run as a formula', () => {
  fc.assert(
    fc.property(forces, (force) => {
      for (const cell of Papa.parse(writeForceCsv(force), { delimiter: ',' }).data.flat())
        expect(cell).not.toMatch(/(^|;)\s*[=+\-@]/);
    }),
    RUNS,
  );
});

test('a saved force keeps an empty lance', async () => {
  const force = { name: 'New', lances: [{ name: 'Alpha', units: [] }] };
  expect((await read(writeForceJson(force))).force).toEqual(force);
});

test('the template reads cleanly, and so does its printed JSON', async () => {
  const printed = printedForce(await read(templateCsv()));
  expect([printed.lances.map((each) => each.units.length), printed.warnings]).toEqual([[2, 2], []]);
  expect(printedForce(await read(JSON.stringify(printed)))).toEqual(printed);
});

test('any bytes give a refusal, or a force that can be saved', async () => {
  const samples = [...Object.values(FILES), workbook([HEADER.split(',')])].map((file) => Buffer.from(file));
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(255)), { maxLength: 4 });
  const mutated = fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    const bytes = Uint8Array.from(sample);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes;
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutated, fc.uint8Array(), fc.json()), async (input) => {
      const result = await readForce(input);
      if (result instanceof Refusal) expect(result.message).toMatch(/^.+\.$/);
      else expect((await read(writeForceJson(result.force))).force).toEqual(result.force);
    }),
    { ...RUNS, numRuns: 2000 },
  );
});
