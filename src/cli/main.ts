#!/usr/bin/env node
import { withFlagsTakenByNpm } from './npmFlags.ts';
import { readOptions } from './options.ts';
import { printFailure, run } from './run.ts';

try {
  const options = readOptions(withFlagsTakenByNpm(process.argv.slice(2), process.env), process.env);
  await run(options, async () => (await import('./serve.ts')).serve(options));
} catch (error) {
  printFailure(error);
}
