import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { HEADER, HERON, HERON_ROW } from '../forces/testing/files.ts';

const folder = mkdtempSync(join(tmpdir(), 'lancecall-'));
afterAll(() => rmSync(folder, { recursive: true }));

function force(name, text?) {
  const path = join(folder, name);
  if (text) writeFileSync(path, text);
  return spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'force', path], {
    encoding: 'utf8',
  });
}

test('prints the whole of a long force through a pipe', () => {
  const { status, stdout } = force(
    'long.csv',
    `${HEADER}\n${`${HERON_ROW.replace('4,19', '3,19')}\n`.repeat(1000)}`,
  );
  const units = Array(1000).fill({ ...HERON, tmm: 2, skill: 3, points: 23 });
  expect([status, JSON.parse(stdout)]).toEqual([0, { lances: [{ name: 'Alpha', units }], warnings: [] }]);
});

test.each([
  ['names.txt', 'Heron TH-1', /^This looks like a list .*\n$/],
  ['absent.csv', undefined, /^Cannot read .*no such file\.\n$/],
])('%s gets one message and exit 1', (name, text, message) => {
  expect(force(name, text)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
