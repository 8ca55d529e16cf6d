import { defineConfig } from 'vitest/config';

const NEEDS_NTFY = 'src/server/alerts/realNtfy.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'ntfy'
      ? { include: [NEEDS_NTFY] }
      : { include: ['src/**/*.test.ts'], exclude: [NEEDS_NTFY] }),
    // The limit is there to end a hang. No test asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
