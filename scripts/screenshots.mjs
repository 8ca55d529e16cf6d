/** Refreshes the manual's pictures from the screenshots that the browser tests have just taken. */
import { copyFileSync, readdirSync } from 'node:fs';

for (const name of readdirSync('docs/images')) copyFileSync(`screenshots/${name}`, `docs/images/${name}`);
