import { defineConfig } from 'vitest/config';
import { commandRights } from './src/game/concerns.ts';

/** The tests that are slow or need another program, by the mode that runs them. */
const APART: Record<string, string> = {
  long: 'src/**/*.long.test.ts',
  ntfy: 'src/server/alerts/realNtfy.test.ts',
  postgres: 'src/**/postgres*.test.ts',
};

export default defineConfig(({ mode }) => ({
  define: { COMMAND_RIGHTS: commandRights() },
  test: {
    ...(APART[mode]
      ? { include: [APART[mode]] }
      : { include: ['{src,scripts}/**/*.test.ts'], exclude: Object.values(APART) }),
    // The limit is there to end a hang. No test asserts a speed.
    testTimeout: 120_000 * Number(process.env.PROPERTY_RUNS ?? 1),
    hookTimeout: 120_000,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
  },
}));
