import { z } from 'zod';
import { outsideEvent } from '../event.ts';
import * as fields from '../fields.ts';

export const historyEvents = {
  undone: outsideEvent({ seqs: z.array(fields.seq).min(1) }),
  /** Brings back what the newest undo that still counts took away. */
  redone: outsideEvent({}),
};
