import { familyOf } from '../card/card.ts';
import { SMOKE } from '../fire/smoke.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Impossible, impossible, type Part, part } from '../working.ts';
import type { Engagement } from './attack.ts';
import { modifier, STANCES, type StanceRow, WOODS, WOODS_DENSITIES, type WoodsDensity } from './modifiers.ts';

/** Whether this depth of woods, or of smoke that is as dense, blocks the line of sight. */
export function blocksSight(density: WoodsDensity, inches: number, rules: RuleSwitches): boolean {
  const { blocksAtInches } = WOODS.rows[density];
  return density === 'light' && rules.lightWoods === 'overSix'
    ? inches > blocksAtInches
    : inches >= blocksAtInches;
}

function dropsOverCover({ kind, rules }: Engagement): boolean {
  return kind === 'dfa' && rules.deathFromAbove === 'extras';
}

function obstacle(engagement: Engagement): string | null {
  const { attack, rules } = engagement;
  const { woodsInches = {}, smoke, smokeInches = 0 } = attack;
  const woods = WOODS_DENSITIES.find((density) => blocksSight(density, woodsInches[density] ?? 0, rules));
  if (woods && !dropsOverCover(engagement)) return `${woodsInches[woods]}" of ${WOODS.rows[woods].label}`;
  return smoke && blocksSight(smoke, smokeInches, rules)
    ? `${smokeInches}" of ${SMOKE.rows[smoke].label}`
    : null;
}

export function blockedSight(engagement: Engagement): Impossible | null {
  const inTheWay = obstacle(engagement)?.toLowerCase();
  if (!inTheWay) return null;
  const viewer = engagement.kind === 'indirect' ? 'The spotter has no' : 'No';
  return impossible('noLineOfSight', `${viewer} line of sight through ${inTheWay}.`);
}

function densestWoods({ attack, rules }: Engagement): WoodsDensity | undefined {
  const overlooked = attack.woodsNearAttacker && rules.lightWoods === 'fromSix' ? 'light' : null;
  return WOODS_DENSITIES.findLast(
    (density) =>
      attack.woods === density || (density !== overlooked && (attack.woodsInches?.[density] ?? 0) > 0),
  );
}

/** Under the fuller rule, being hull down takes the place of a target's movement and partial cover. */
export function isDugIn({ attack, rules }: Engagement): boolean {
  return attack.hullDown === true && rules.hullDown === 'full';
}

export function hasPartialCover(engagement: Engagement): boolean {
  const { attack, target } = engagement;
  const applies = familyOf(target.type) === 'mech' && !isDugIn(engagement) && !dropsOverCover(engagement);
  return attack.partialCover === true && applies;
}

export function stanceOf({ attack, target }: Engagement): StanceRow | undefined {
  return attack.stance && familyOf(target.type) === 'infantry' ? STANCES.rows[attack.stance] : undefined;
}

export function coverParts(engagement: Engagement): Part[] {
  const { smoke, hullDown, fromRear } = engagement.attack;
  const parts: Part[] = [];
  if (!dropsOverCover(engagement)) {
    const woods = densestWoods(engagement);
    if (woods) parts.push(part(WOODS.rows[woods].label, WOODS.rows[woods].modifier));
    if (hasPartialCover(engagement)) parts.push(modifier('partialCover'));
    if (hullDown && !fromRear) parts.push(modifier('hullDown'));
  }
  const stance = stanceOf(engagement);
  if (stance) parts.push(part(stance.label, stance.modifier));
  if (smoke) parts.push(part(SMOKE.rows[smoke].label, SMOKE.rows[smoke].modifier));
  return parts;
}
