/** What one caller may use of a server. docs/hosting.md lists these for hosts. */
import { getHeapStatistics } from 'node:v8';
import type { BufferLimits } from './buffers.ts';
import type { GameMemoryLimits } from './gamesInMemory.ts';
import type { Credit } from './ledger.ts';
import type { Allowance } from './rateLimit.ts';

const KB = 1024;
const MB: number = 1024 * KB;

/** These count things. A whole club shares one address. */
export const ALLOWANCES = {
  commandsPerSeat: { burst: 300, perMinute: 1200 },
  gamesPerAddress: { burst: 30, perMinute: 2 },
  wrongCodesPerAddress: { burst: 30, perMinute: 10 },
  alertChangesPerSeat: { burst: 200, perMinute: 20 },
  testAlertsPerSeat: { burst: 5, perMinute: 4 },
  /** Changes and tests together, since anyone can make more seats. */
  alertsPerAddress: { burst: 1000, perMinute: 100 },
} satisfies Record<string, Allowance>;

/** These measure what an address causes, by whatever operation and from whatever seat. */
export interface Shares {
  cpuMs: Credit;
  storedBytes: Credit;
  buffers: BufferLimits;
  games: GameMemoryLimits;
}

export const SHARES: Shares = {
  // The burst covers importing and opening the largest game. Taking turns keeps it from stalling others meanwhile.
  cpuMs: { burst: 15_000, perMinute: 15_000, small: 250 },
  storedBytes: { burst: 64 * MB, perMinute: 256 * KB, small: 256 * KB },
  buffers: { perAddress: 96 * MB, perServer: 384 * MB },
  games: { perAddress: 144 * MB, perServer: getHeapStatistics().heap_size_limit / 2, comfortable: 96 * MB },
};
