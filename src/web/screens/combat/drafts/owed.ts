/** The hits that are not finished, for the questions before Done, Next round and End game. */

import { hitsAsFarAsRolled } from '../../../../game/area/shot.ts';
import { asFarAsRolled } from '../../../../game/combat/consequences.ts';
import { aimShot } from '../../../../game/combat/shot.ts';
import {
  describeOwed,
  hitsOwed,
  type OwedHit,
  type Rolled,
  runOwing,
  withoutRolls,
} from '../../../../game/damage/owed.ts';
import { playedCards } from '../../../../game/support/support.ts';
import { combatantOf } from '../../../../game/units/status.ts';
import type { View } from '../../../../game/view.ts';
import { resolveAttack } from '../../../../rules/attack/resolve.ts';
import { resolveDamage } from '../../../../rules/damage/resolve.ts';
import type { Session } from '../../../link/session.ts';
import { progressOf, type Resolve, type RollStep } from '../../../parts/dice/rollSteps.ts';
import { describePlayed } from '../../../parts/support/wording.ts';
import type { Owed } from '../../../parts/turns/owed.tsx';
import { ownerOf, partyLabel } from '../parties.ts';
import { areaResolver, areaSubmission } from './area.ts';
import { type Draft, draftPath, draftsOf, isSettled, isUnfinished, shotOf } from './draft.ts';
import { shellsOwed } from './guns.ts';
import { viewWithQueuedHits } from './queued.ts';
import { queueDraft, type Submission } from './sending.ts';
import { titleOf } from './shots.ts';
import { attackSubmission, damageSubmission } from './submission.ts';

export interface HitToFinish extends OwedHit {
  /** "Lantern (A1) → Warden (B1)". */
  title: string;
  path: string;
}

/** The hits that the game has marked and wants rolls for, without those whose rolls are on their way. */
export function hitsToFinish(session: Session): HitToFinish[] {
  const { view, outbox } = session;
  const queued = outbox.pending('finishHit').map(({ hitId }) => hitId);
  return hitsOwed(view)
    .filter(({ id }) => !queued.includes(id))
    .map((hit) => {
      const target = partyLabel(view, { unitId: hit.unitId });
      const title = hit.attacker ? `${hit.attacker.label} → ${target}` : `Damage to ${target}`;
      return { ...hit, title, path: session.path(`attack/owed/${hit.id}`) };
    });
}

interface Shortfall {
  /** The label of the roll that is due, if one is. */
  due?: string;
  /** The hit as far as it is rolled, if only critical and motive rolls are missing. */
  submission?: Submission;
}

function shortfall<Outcome>(
  draft: Draft,
  resolve: Resolve<Outcome>,
  submit: (owing: Rolled<Outcome>, steps: RollStep[]) => Submission,
): Shortfall {
  const { progress: sofar, steps } = progressOf(resolve, draft.rolls);
  if (!sofar.allowed || sofar.done) return {};
  const { progress, ...owing } = runOwing(resolve, draft.rolls);
  const complete = progress.allowed && progress.done;
  return {
    due: sofar.roll.label,
    submission: complete ? submit({ ...owing, outcome: progress.outcome }, steps) : undefined,
  };
}

function shortfallOf(view: View, draft: Draft): Shortfall {
  const { rules } = view.settings;
  if (draft.type === 'damage') {
    const { unitId, damage = 0, natural12 } = draft;
    const unit = view.units[unitId];
    if (!unit) return {};
    return shortfall(
      draft,
      (dice) => resolveDamage(combatantOf(unit), damage, rules, dice, { natural12 }),
      ({ outcome }, steps) => damageSubmission(view, draft, withoutRolls(outcome), steps),
    );
  }
  if (draft.type === 'area') {
    const { plan, stage } = draft;
    if (!plan || (plan.attack.weapon.pattern === 'blast' && stage !== 'ticked')) return {};
    const planned = { ...draft, plan };
    return shortfall(draft, areaResolver(view, planned), (owing, steps) =>
      areaSubmission(view, planned, { ...owing.outcome, hits: hitsAsFarAsRolled(owing) }, steps),
    );
  }
  const shot = shotOf(draft);
  const aimed = shot && aimShot(view, shot);
  if (!shot || !aimed) return {};
  return shortfall(
    draft,
    (dice) => resolveAttack(aimed.attacker, aimed.target, aimed.attack, rules, dice),
    (owing, steps) => attackSubmission(view, draft, shot, asFarAsRolled(owing), steps),
  );
}

/** Sends a hit without its last rolls, so that its damage counts and every device knows what is owed. */
function handIn(session: Session, draft: Draft): void {
  const { submission } = shortfallOf(viewWithQueuedHits(session), draft);
  if (!submission || submission.command.type === 'finishHit') return;
  const command = { ...submission.command, oweRest: true };
  queueDraft(session, draft, { ...submission, command });
}

/** A card's attack belongs to its player. Whatever else this device began belongs to all its players. */
function belongsTo(view: View, draft: Draft, playerIds: readonly string[]): boolean {
  const { plan } = draft.type === 'area' ? draft : {};
  if (plan) return playerIds.includes(plan.playerId);
  const card = draft.type === 'attack' && draft.attacker && 'unitId' in draft.attacker && draft.attacker;
  return !card || playerIds.includes(ownerOf(view, card)?.player.id ?? '');
}

/** The air cards that are declared, without those whose rolls this device has begun. */
function cardsToRoll(session: Session, playerIds?: readonly string[]): Owed[] {
  const { view } = session;
  const isBegun = (id: string): boolean =>
    draftsOf(session).some(
      (draft) => draft.start === `played/${id}` && (isUnfinished(draft) || (draft.sent && !isSettled(draft))),
    );
  return playedCards(view)
    .filter(
      ({ id, stage, playerId }) =>
        stage === 'declared' && !isBegun(id) && (playerIds?.includes(playerId) ?? true),
    )
    .map((played) => ({
      title: 'A support card is not rolled',
      text: `${describePlayed(view, played)}: declared. If it is not rolled in this round, it waits for the next Combat Phase.`,
      label: 'Go to its roll',
      path: session.path(`attack/played/${played.id}`),
    }));
}

/** Those of some players, or else all that this device knows of. An attack that was undone is not owed. */
export function unfinishedHits(session: Session, playerIds?: readonly string[]): Owed[] {
  const view = viewWithQueuedHits(session);
  const label = 'Finish the hit';
  const begun = draftsOf(session)
    .filter(
      (draft) =>
        isUnfinished(draft) && !draft.beforeUndo && (!playerIds || belongsTo(view, draft, playerIds)),
    )
    .map((draft): Owed => {
      const { due, submission } = shortfallOf(view, draft);
      const lack = submission
        ? `${due?.replace(/^[^:]*/, (roll) => roll.toLowerCase())} still to roll`
        : 'not in the game, and lost when the round ends';
      return {
        text: `${titleOf(view, draft)}: ${lack}.`,
        label,
        path: draftPath(session, draft),
        handIn: () => handIn(session, draft),
      };
    });
  const marked = hitsToFinish(session)
    .filter(({ playerId }) => !playerIds || playerIds.includes(playerId))
    .map(
      (hit): Owed => ({ text: `${hit.title}: ${describeOwed(hit)} still to make.`, label, path: hit.path }),
    );
  return [...begun, ...marked, ...cardsToRoll(session, playerIds), ...shellsOwed(session, playerIds)];
}
