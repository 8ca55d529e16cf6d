/** `npm run cases -- DIR` runs every case file in DIR through the rules engine. See docs/rules-engine.md. */
import { resolve } from 'node:path';
import { checkFolder } from './run.ts';

const [folder, ...others] = process.argv.slice(2);
if (folder === undefined || others.length > 0) {
  console.error('Usage: npm run cases -- DIR');
  process.exit(2);
}

// npm runs scripts in the package's folder, and DIR is meant from where the command was typed.
const verdicts = checkFolder(resolve(process.env.INIT_CWD ?? '.', folder));
const failed = verdicts.filter(({ faults }) => faults.length > 0);
for (const { title, faults } of failed) console.log([`FAIL ${title}`, ...faults].join('\n  '));
console.log(`${verdicts.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 ? 1 : 0;
