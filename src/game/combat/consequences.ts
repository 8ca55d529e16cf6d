/** What an attack's outcome does beyond the cards. The phone shows this before the server has answered, and the server carries it out. */

import type { AttackOutcome } from '../../rules/attack/resolve.ts';
import type { PaperMark } from '../../rules/damage/paper.ts';
import { type Rolled, withoutRolls } from '../damage/owed.ts';
import { blastOn } from '../field/fires.ts';
import type { Shot, ShotContext, TargetParty } from './shot.ts';
import { pieceOfParty } from './shot.ts';

export interface Consequences {
  /** What the players of each end mark by hand. */
  toMark: Record<'attacker' | 'target', PaperMark[]>;
  /** The target is a wreck once this round's damage counts, or is a piece that this attack destroyed. */
  destroyed: boolean;
  /** The attack puts out the fire on the piece that it hit. */
  blowsOutFire: boolean;
}

export function heatMarks(party: TargetParty, points: number): PaperMark[] {
  return 'paper' in party && points > 0 ? [{ key: 'heat', points, inEndPhase: true }] : [];
}

function markerMarks(party: TargetParty, { markers = [] }: AttackOutcome): PaperMark[] {
  return 'paper' in party ? markers.map((marker) => ({ key: 'marker', marker })) : [];
}

/** `context` is as it was before the attack. */
export function consequencesOf(
  context: ShotContext,
  shot: Shot,
  outcome: AttackOutcome,
  inferno: boolean | undefined,
): Consequences {
  const piece = outcome.result === 'hit' ? pieceOfParty(context, shot.target) : undefined;
  const blast =
    piece && shot.attack.areaEffect ? blastOn(context, piece, outcome.damage.total, inferno) : undefined;
  return {
    toMark: {
      attacker: [...outcome.attacker.toMark, ...heatMarks(shot.attacker, outcome.overheat)],
      target: [
        ...(outcome.target?.toMark ?? []),
        ...heatMarks(shot.target, outcome.heat.total),
        ...markerMarks(shot.target, outcome),
      ],
    },
    destroyed: piece ? Boolean(piece.tf) && outcome.cf === 0 : Boolean(outcome.target?.destroyed),
    blowsOutFire: blast?.allowed === true,
  };
}

/** How an attack may light a piece: on purpose after a hit on that piece, by accident, or not at all. */
export function ignitionKind(
  { result, accident }: AttackOutcome,
  pieceIsTarget: boolean,
): 'deliberate' | 'accidental' | null {
  if (result === 'hit' && pieceIsTarget) return 'deliberate';
  return accident ? 'accidental' : null;
}

/** The outcome without the rolls of those ends that lack some. */
export function asFarAsRolled({ outcome, lacking }: Rolled<AttackOutcome>): AttackOutcome {
  const { target, attacker } = outcome;
  return {
    ...outcome,
    target: target && lacking.includes('target') ? withoutRolls(target) : target,
    attacker: lacking.includes('attacker') ? withoutRolls(attacker) : attacker,
  };
}
