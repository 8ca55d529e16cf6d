import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  // Each test opens up to a dozen browsers of its own.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is listed as flaky. That has meant a real lost tap, so look into it.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  projects: [
    { name: 'browser', testIgnore: 'package.spec.ts' },
    { name: 'package', testMatch: 'package.spec.ts' },
    { name: 'fixtures', testMatch: 'writePhoneFixtures.ts' },
  ],
  use: {
    actionTimeout: 45_000,
    launchOptions: {
      executablePath: findChromium(),
      // `localhost` counts as secure, and so hides what a phone on a club's Wi-Fi cannot do.
      args: ['--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost'],
    },
  },
});
