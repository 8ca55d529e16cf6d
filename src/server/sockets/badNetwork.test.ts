import { test } from 'vitest';
import { runs } from '../../game/testing/randomGame.ts';
import { playThroughBadNetwork } from '../testing/phones.ts';
import { testServer } from '../testing/server.ts';

test('twelve phones play through lost, late and repeated messages, and end with the server’s view', async () => {
  const server = await testServer();
  const { seed, numRuns } = runs(2);
  for (let run = 0; run < numRuns; run++) await playThroughBadNetwork([server], seed + run);
});
