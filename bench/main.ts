/** `npm run bench` runs every scenario, and `npm run bench -- NAME…` only those. docs/speed.md explains them. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { type Figure, printFigures } from './figures.ts';
import { catalog } from './scenarios/catalog.ts';
import { compare } from './scenarios/compare.ts';
import { device } from './scenarios/device.ts';
import { growth } from './scenarios/growth.ts';
import { longGame } from './scenarios/longGame.ts';
import { memory } from './scenarios/memory.ts';
import { phone } from './scenarios/phone.ts';
import { shares } from './scenarios/shares.ts';

const SCENARIOS: Record<string, { title: string; run: () => Promise<Figure[]> }> = {
  compare: { title: 'Side by side: 50 games of 150 units and 12 phones', run: compare },
  long: { title: 'A game of 20,000 actions', run: longGame },
  phone: { title: 'A phone at 1.6 Mbit/s and 150 ms, with its CPU slowed four times', run: phone },
  shares: { title: 'Another game, while one address does its worst', run: shares },
  growth: { title: 'The processor time of ten times as much', run: growth },
  device: { title: 'The same phone on the static site, with its game on the device', run: device },
  catalog: { title: 'The same phone, searching a catalog of 10,000 cards', run: catalog },
  memory: { title: 'Resident memory', run: memory },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) {
  console.error(`There is no scenario "${unknown}". Choose from: ${Object.keys(SCENARIOS).join(', ')}.`);
  process.exit(1);
}
const chosen = Object.entries(SCENARIOS).filter(([name]) => asked.length === 0 || asked.includes(name));

if (
  chosen.some(([name]) => name === 'compare') &&
  !existsSync(join(import.meta.dirname, 'node_modules/boardgame.io'))
) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: import.meta.dirname,
    stdio: 'inherit',
  });
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, { title, run }] of chosen) {
  if (name === 'memory') console.log('\nThe memory scenario waits seven minutes for its games to go idle…');
  printFigures(title, await run());
}
