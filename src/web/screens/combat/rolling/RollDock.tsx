import type { ComponentChildren, JSX } from 'preact';
import type { Roll } from '../../../../game/damage/rolls.ts';
import type { RollDue } from '../../../../rules/dice.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import type { Dice } from '../../../parts/dice/dice.ts';
import { HitCountPad } from '../../../parts/dice/HitCountPad.tsx';
import type { HitCounts } from '../../../parts/dice/hitCounts.ts';
import { RollPrompt } from '../../../parts/dice/RollPrompt.tsx';
import {
  modifiersAhead,
  progressOf,
  type Resolve,
  type RollProgress,
  type RollStep,
} from '../../../parts/dice/rollSteps.ts';
import { type Draft, keepDraft } from '../drafts/draft.ts';
import { type Submission, sendDraft } from '../drafts/sending.ts';

interface RollDockProps<Kind extends Draft, Outcome> {
  draft: Kind;
  /** Rolls that the game holds already, and that come before the draft's. */
  earlier?: readonly Roll[];
  resolve: Resolve<Outcome>;
  rolled: RollProgress<Outcome>;
  toSubmission: (draft: Kind, outcome: Outcome, steps: RollStep[]) => Submission;
  /** For the button that sends it when no roll is due. */
  action: string;
  /** Why it cannot be sent now. */
  obstacle?: string;
  /** With these, all the rolls to hit are entered in one tap. */
  counts?: HitCounts;
  /** Whether a question follows the last roll, so that the draft must wait. */
  asksMore?: (outcome: Outcome, rolled: RollProgress<Outcome>) => boolean;
  /** Other things to do with the last roll. */
  children?: ComponentChildren;
}

/** A roll is for the target, unless it says otherwise. */
function titleOf({ label, subject }: RollDue): string | undefined {
  if (subject === 'attacker') return `${label} on the attacker`;
  return subject?.includes('rider') ? `${label} on the rider` : undefined;
}

/** The roll that is due, under the thumb. The last one sends the command. */
export function RollDock<Kind extends Draft, Outcome>(
  props: RollDockProps<Kind, Outcome>,
): JSX.Element | null {
  const { draft, earlier = [], resolve, rolled, toSubmission, obstacle } = props;
  const { progress } = rolled;
  const session = useSession();
  const due = progress.allowed && !progress.done ? progress.roll : undefined;
  const held = useHeld(`${rolled.used.length} ${due?.purpose} ${due?.subject}`, ROLL_HOLD_MS);

  const advance = (next: Kind): void => {
    const sofar = progressOf(resolve, [...earlier, ...next.rolls]);
    const { progress: after, steps } = sofar;
    // The button that sends it is itself the answer to whatever was asked.
    if (after.allowed && after.done && (next === draft || !props.asksMore?.(after.outcome, sofar)))
      sendDraft(session, next, toSubmission(next, after.outcome, steps));
    else keepDraft(session, { ...next, returned: false });
  };
  const enter = (roll: RollDue, dice: Dice): void => {
    advance({ ...draft, rolls: [...draft.rolls, { purpose: roll.purpose, subject: roll.subject, ...dice }] });
  };

  const modifiers = modifiersAhead(resolve, rolled);
  const refusal = session.outbox.refusals.find(({ id }) => id === draft.replaces);

  if (obstacle) {
    return (
      <div class="attack-dock">
        <Banner text={obstacle} />
      </div>
    );
  }
  if (!progress.allowed) return null;
  return (
    <div class="attack-dock stack tight">
      {draft.returned && (
        <p class="problem" role="status">
          {due
            ? 'Things have changed: one more roll is due.'
            : `This is not in the game yet. ${refusal?.error.message ?? ''}`}
        </p>
      )}
      {props.children}
      {modifiers && <p class="hint">Enter the bare dice. The app adds: {modifiers}.</p>}
      {props.counts ? (
        <HitCountPad counts={props.counts} held={held} onRolls={(rolls) => advance({ ...draft, rolls })} />
      ) : due ? (
        <RollPrompt {...due} title={titleOf(due)} held={held} onRoll={(dice) => enter(due, dice)} />
      ) : (
        <Button kind="primary" held={held} onClick={() => advance(draft)}>
          {props.action}
        </Button>
      )}
    </div>
  );
}
