import { defineConfig } from '@playwright/test';
import { launching } from './e2e/support/launching.ts';
import { findLightChromium } from './scripts/chromium.mjs';

/** What `npm test` has time for. Every other file runs in `npm run test:long`. */
const CORE = '{attack,budgets,device,releases,reminders,rights,slips,table,taps}.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  // Much of a test is waiting, for a held button or a reminder.
  workers: 3,
  fullyParallel: true,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its retry has meant a real lost tap, so it fails the run. The retry only tells that it is flaky.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  reporter: 'list',
  projects: [
    { name: 'quick', testMatch: CORE, grepInvert: /@long/ },
    { name: 'long', testMatch: CORE, grep: /@long/ },
    { name: 'features', testIgnore: [CORE, 'package.spec.ts'] },
    { name: 'package', testMatch: ['package.spec.ts', 'download/linux.ts'] },
    { name: 'windows', testMatch: 'download/windows.ts' },
    { name: 'engines', testMatch: 'engines/evening.ts', workers: 1 },
    { name: 'fixtures', testMatch: 'writePhoneFixtures.ts' },
  ],
  use: {
    actionTimeout: 45_000,
    launchOptions: launching(findLightChromium()),
  },
});
