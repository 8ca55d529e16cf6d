/** A finished draft as the command that is sent, and the report that is shown meanwhile. */

import { consequencesOf } from '../../../../game/combat/consequences.ts';
import { pieceOfParty, type Shot, type TargetParty } from '../../../../game/combat/shot.ts';
import { isAlight } from '../../../../game/field/field.ts';
import { ridersOf } from '../../../../game/units/aboard.ts';
import type { View } from '../../../../game/view.ts';
import type { AttackOutcome } from '../../../../rules/attack/resolve.ts';
import type { Marks } from '../../../../rules/damage/marks.ts';
import type { PaperMark } from '../../../../rules/damage/paper.ts';
import { describePaperMark } from '../../../../rules/damage/paper.ts';
import type { Harm } from '../../../../rules/damage/resolve.ts';
import { UNIT_MARKERS } from '../../../../rules/unit/markers.ts';
import type { AttackResult, RollStep } from '../../../parts/dice/rollSteps.ts';
import { partyLabel } from '../parties.ts';
import type { AttackDraft, DamageDraft } from './draft.ts';
import { fireChoicesOf } from './ignition.ts';
import { rerollSteps } from './rerolls.ts';
import type { Submission } from './sending.ts';

/** The server takes no blank name, and numbers new terrain itself, since someone else may be adding some too. */
export function asSent<Each extends TargetParty>(party: Each): Each {
  if ('terrain' in party) return { ...party, label: undefined };
  return 'paper' in party ? { ...party, name: party.name?.trim() || undefined } : party;
}

export function byHand(label: string, marks: readonly PaperMark[]): AttackResult['byHand'] {
  return marks.length > 0 ? [{ label, lines: marks.map(describePaperMark) }] : [];
}

export function marksOn(party: TargetParty, harm: Harm | null): Record<string, Marks> {
  return 'unitId' in party && harm?.marks ? { [party.unitId]: harm.marks } : {};
}

function withFate(headline: string, destroyed: boolean): string {
  return destroyed ? `${headline}: destroyed` : headline;
}

function headlineOf({
  result,
  damage,
  heat,
  nearMiss,
  placed,
  markers: [marker] = [],
}: AttackOutcome): string {
  const marked = marker && `marked ${UNIT_MARKERS.rows[marker].label}`;
  if (result === 'miss') return marked ? `Miss, but ${marked}` : 'Miss';
  if (marked && damage.total + heat.total === 0) return `Hit: ${marked}`;
  if (placed) return 'On target';
  const word = result === 'hit' ? 'Hit' : nearMiss === 'FLK' ? 'Flak' : 'Near miss';
  return `${word} for ${damage.total === 0 && heat.total > 0 ? `${heat.total} heat` : damage.total}`;
}

export function attackSubmission(
  view: View,
  { round, rolls, takenBack, fire, rerolls = [] }: AttackDraft,
  shot: Shot,
  outcome: AttackOutcome,
  steps: RollStep[],
): Submission {
  const [attacker = '', target = ''] = [shot.attacker, shot.target].map((party) => partyLabel(view, party));
  const { result } = outcome;
  const piece = pieceOfParty(view, shot.target);
  // Inferno changes what a blast does to a fire that is burning already, and lights it again if it goes out.
  const inferno =
    (view.settings.fire &&
      piece &&
      isAlight(piece) &&
      fireChoicesOf({ fire, attack: shot.attack }).inferno) ||
    undefined;
  const { toMark, destroyed, blowsOutFire } = consequencesOf(view, shot, outcome, inferno);
  const riders = 'unitId' in shot.target ? ridersOf(view, shot.target.unitId) : [];
  const burnsOut = piece && isAlight(piece) && result === 'hit' && outcome.cf === 0;
  const fireNote = blowsOutFire
    ? 'The blast puts the fire out: remove its marker.'
    : burnsOut && 'Nothing is left to burn: remove the fire marker.';
  return {
    marks: Object.assign(
      marksOn(shot.target, outcome.target),
      marksOn(shot.attacker, outcome.attacker),
      ...riders.map(({ id: unitId }, at) => marksOn({ unitId }, outcome.riders?.[at] ?? null)),
    ),
    markers: outcome.markers,
    command: {
      type: 'attack',
      round,
      late: true,
      attacker: asSent(shot.attacker),
      target: asSent(shot.target),
      ...(shot.spotter && { spotter: asSent(shot.spotter) }),
      attack: shot.attack,
      ...(inferno && { ignite: { inferno } }),
      rolls,
      takenBack,
      ...(rerolls.length > 0 && { rerolls }),
    },
    report: {
      headline: withFate(headlineOf(outcome), destroyed && result !== 'miss'),
      hit: result !== 'miss',
      steps: [
        ...rerollSteps(rerolls),
        ...steps,
        ...(fireNote && !inferno ? [{ roll: null, notes: [fireNote] }] : []),
      ],
      byHand: [...byHand(target, toMark.target), ...byHand(attacker, toMark.attacker)],
    },
  };
}

export function damageSubmission(view: View, draft: DamageDraft, harm: Harm, steps: RollStep[]): Submission {
  const { unitId, hitId, natural12, rolls, takenBack } = draft;
  const label = partyLabel(view, { unitId }) ?? '';
  return {
    marks: marksOn({ unitId }, harm),
    command: hitId
      ? { type: 'finishHit', hitId, rolls, takenBack }
      : { type: 'takeDamage', unitId, damage: harm.damage, natural12, rolls, takenBack },
    report: {
      headline: withFate(hitId ? 'Hit finished' : `${harm.damage} damage`, harm.destroyed),
      hit: true,
      steps,
      byHand: byHand(label, harm.toMark),
    },
  };
}
