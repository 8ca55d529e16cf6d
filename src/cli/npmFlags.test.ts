import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../server/testing/server.ts';
import { withFlagsTakenByNpm } from './npmFlags.ts';
import { readOptions } from './options.ts';

/** The options that come of a real `npm start` with these words, as PowerShell passes them. */
function optionsAfterNpm(typed) {
  const cwd = tempDir();
  writeFileSync(join(cwd, 'package.json'), '{ "name": "lancecall", "scripts": { "start": "node echo.js" } }');
  writeFileSync(join(cwd, 'echo.js'), 'console.log(JSON.stringify([process.argv.slice(2), process.env]))');
  const printed = execFileSync(`npm start --silent ${typed}`, { cwd, shell: true, encoding: 'utf8' });
  return readOptions(withFlagsTakenByNpm(...JSON.parse(printed)), {});
}

test.each([
  '--port 8080',
  '--data games --port 8080 --host=127.0.0.1 --no-rate-limit --trust-proxy',
  'host HJKMNP --data games',
])('npm start %s means the same without the -- before it', (typed) => {
  expect(optionsAfterNpm(typed)).toEqual(readOptions(typed.split(' '), {}));
});

test('values that could go with either flag are not guessed at', () => {
  expect(() => optionsAfterNpm('--port 8080 --expire-days 30')).toThrow(
    'npm start -- --port=VALUE --expire-days=VALUE',
  );
});

test('npm’s settings mean nothing outside npm start', () => {
  expect(withFlagsTakenByNpm(['host', 'HJKMNP'], { npm_config_port: '1' })).toEqual(['host', 'HJKMNP']);
});
