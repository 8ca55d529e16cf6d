import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit is there to end a hang. No test asserts a speed.
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
