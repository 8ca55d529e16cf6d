import { blocksSight } from '../../../rules/attack/cover.ts';
import { WOODS, type WoodsDensity } from '../../../rules/attack/modifiers.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';

/** How much woods, or smoke that is as dense, blocks the line of sight. */
export function blockingDepth(density: WoodsDensity, rules: RuleSwitches): string {
  const inches = WOODS.rows[density].blocksAtInches;
  return blocksSight(density, inches, rules) ? `${inches}" or more` : `Over ${inches}"`;
}
