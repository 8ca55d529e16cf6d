import type { z } from 'zod';
import type { RuleSwitches } from '../../src/rules/index.ts';

/** A kind of case: reads its `given`, calls the engine, and answers with every key that `expect` may have. */
export type Kind = (given: unknown, rules: RuleSwitches) => Record<string, unknown>;

export function kind<Given>(
  schema: z.ZodType<Given>,
  answer: (given: Given, rules: RuleSwitches) => Record<string, unknown>,
): Kind {
  return (given, rules) => answer(schema.parse(given), rules);
}
