import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../common/refusal.ts';
import { valuesIn } from '../../game/storage/size.ts';
import { GameFileReader } from './gameFileReader.ts';

function split(bytes: Buffer, chunkBytes = 65_536) {
  const reader = new GameFileReader();
  for (let at = 0; at < bytes.length; at += chunkBytes) reader.push(bytes.subarray(at, at + chunkBytes));
  return reader.end();
}

const awkward = fc.string({ unit: fc.constantFrom('"', '\\', '{', '}', '[', ']', ',', ' ', '龍', '🐉') });
const action = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 })));
const saving = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
);

test('a file reads as JSON.parse reads it, however it is saved and however it arrives', () => {
  const property = fc.property(
    fc.array(action),
    awkward,
    fc.constantFrom('', '\t'),
    saving,
    fc.integer({ min: 1, max: 40 }),
    (actions, note, indent, save, chunkBytes) => {
      const text = JSON.stringify({ note, about: { nested: { note } }, actions, version: 1 }, null, indent);
      const { file, read, size } = split(save(text), chunkBytes);
      expect({ ...file, actions: file.actions.map(read) }).toEqual(JSON.parse(text));
      expect(size.values).toBe(actions.reduce((sum, each) => sum + valuesIn(each), 0));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a file that is cut short anywhere is refused', () => {
  const bytes = Buffer.from('{"actions":[{"text":"龍}"},{"events":[{}]}]}');
  for (let length = 1; length < bytes.length; length++)
    expect(split(bytes.subarray(0, length))).toBeInstanceOf(Refusal);
});

test.each(
  [
    ['too many values outside the actions', `[${'0,'.repeat(300_000)}0]`, 'more values than any game'],
    ['too deep a nest', '['.repeat(300_000), 'more values than any game'],
    [
      'too many values in one action',
      `{"actions":[{},{"a":[${'0,'.repeat(300_000)}0]}]}`,
      'action 2: it is larger',
    ],
    ['too long an action', `{"actions":[{"a":"${'x'.repeat(5_000_000)}"}]}`, 'action 1: it is larger'],
    [
      'too many values in all',
      `{"actions":[${`{"a":[${'0,'.repeat(150_000)}0]},`.repeat(27)}{}]}`,
      'more values',
    ],
  ].map(([fault, text, cause]) => ({ fault, text: () => text, cause })),
)('a file with $fault is refused before it is parsed', ({ text, cause }) => {
  expect(split(Buffer.from(text())).message).toContain(cause);
});
