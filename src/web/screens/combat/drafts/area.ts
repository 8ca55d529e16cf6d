/** The draft of an area attack as a procedure, and as the command that is sent. */

import { type AreaAttack, areaShotOf, blowsOut, labelOfParty, marksOf } from '../../../../game/area/shot.ts';
import { pieceOfParty } from '../../../../game/combat/shot.ts';
import { ridersOf } from '../../../../game/units/aboard.ts';
import type { View } from '../../../../game/view.ts';
import { type AreaOutcome, resolveArea } from '../../../../rules/area/resolve.ts';
import { describeScatter } from '../../../../rules/area/scatter.ts';
import { impossible } from '../../../../rules/working.ts';
import type { Resolve, RollStep } from '../../../parts/dice/rollSteps.ts';
import type { AreaDraft, AreaPlan } from './draft.ts';
import { rerollSteps } from './rerolls.ts';
import type { Submission } from './sending.ts';
import { asSent, byHand, marksOn } from './submission.ts';

export type PlannedDraft = AreaDraft & { plan: AreaPlan };

export function areaAttackOf({ plan, targets }: PlannedDraft): AreaAttack {
  return {
    ...plan.attack,
    targets: targets.map((each, index) => ({ ...each, number: plan.numbers?.[index] })),
  };
}

export function areaResolver(view: View, draft: PlannedDraft): Resolve<AreaOutcome> {
  const shot = areaShotOf(view, areaAttackOf(draft));
  return (dice) =>
    shot
      ? resolveArea(shot, view.settings.rules, dice)
      : impossible('gone', 'One of its targets has left the game.');
}

function headlineOf({ landing, hits }: AreaOutcome): string {
  const struck = hits.filter(({ hit }) => hit);
  const destroyed = struck.filter(({ harm }) => harm?.destroyed).length;
  if (hits.length === 1 && !landing)
    return struck[0] ? `Hit for ${struck[0].damage.total}${destroyed > 0 ? ': destroyed' : ''}` : 'Miss';
  const toll = `${struck.length} hit${destroyed > 0 ? `, ${destroyed} destroyed` : ''}`;
  if (!landing) return struck.length > 0 ? toll : 'All missed';
  const where = landing.scatter ? `Scattered ${describeScatter(landing.scatter)}` : 'On target';
  return struck.length > 0 ? `${where}: ${toll}` : where;
}

export function areaSubmission(
  view: View,
  draft: PlannedDraft,
  outcome: AreaOutcome,
  steps: RollStep[],
): Submission {
  const { plan, round, rolls, takenBack, rerolls = [] } = draft;
  const struck = draft.targets.flatMap((caught, index) => {
    const hit = outcome.hits[index];
    return hit ? { caught, hit, target: caught.target } : [];
  });
  const marks = struck.flatMap(({ target, hit }) => [
    marksOn(target, hit.harm),
    ...('unitId' in target ? ridersOf(view, target.unitId) : []).map(({ id: unitId }, at) =>
      marksOn({ unitId }, hit.riders?.[at] ?? null),
    ),
  ]);
  const fireNotes = struck.flatMap(({ target, hit }) => {
    const piece = pieceOfParty(view, target);
    return piece && blowsOut(view, plan.attack.weapon, piece, hit)
      ? `The blast puts out the fire on ${piece.label}: remove its marker.`
      : [];
  });
  const targets = draft.targets.map((caught) => ({ ...caught, target: asSent(caught.target) }));
  const entered = { round, late: true, targets, rolls, takenBack, ...(rerolls.length > 0 && { rerolls }) };
  return {
    marks: Object.assign({}, ...marks),
    command: Object.assign({}, plan.command, entered),
    report: {
      headline: headlineOf(outcome),
      hit: outcome.landing?.hit === true || outcome.hits.some(({ hit }) => hit),
      scatter: outcome.landing?.scatter ?? undefined,
      steps: [
        ...rerollSteps(rerolls),
        ...steps,
        ...(fireNotes.length > 0 ? [{ roll: null, notes: fireNotes }] : []),
      ],
      byHand: struck.flatMap(({ caught, hit, target }) =>
        byHand(labelOfParty(view, target) ?? '', marksOf(caught, hit)),
      ),
    },
  };
}
