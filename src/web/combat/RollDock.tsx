import type { JSX } from 'preact';
import type { RollDue } from '../../rules/dice.ts';
import { Banner } from '../kit/Banner.tsx';
import { Button } from '../kit/Button.tsx';
import type { Dice } from '../kit/dice.ts';
import { RollPrompt } from '../kit/RollPrompt.tsx';
import { ROLL_HOLD_MS, useHeld } from '../kit/useHeld.ts';
import { useSession } from '../session/context.ts';
import { type Draft, keepDraft } from './draft.ts';
import { type Parcel, sendDraft } from './sending.ts';
import { type Resolve, type Step, type Story, storyOf } from './story.ts';

interface RollDockProps<Kind extends Draft, Outcome> {
  draft: Kind;
  resolve: Resolve<Outcome>;
  story: Story<Outcome>;
  pack: (draft: Kind, outcome: Outcome, steps: Step[]) => Parcel;
  /** For the button that sends it when no roll is due. */
  action: string;
  /** Why it cannot be sent now. */
  obstacle?: string;
  /** Whether a question follows the last roll, so that the draft must wait. */
  asksMore?: (outcome: Outcome) => boolean;
}

/** The roll that is due, under the thumb. The last one sends the command. */
export function RollDock<Kind extends Draft, Outcome>(
  props: RollDockProps<Kind, Outcome>,
): JSX.Element | null {
  const { draft, resolve, story, pack, obstacle } = props;
  const { progress } = story;
  const session = useSession();
  const due = progress.allowed && !progress.done ? progress.roll : undefined;
  const held = useHeld(`${story.used.length} ${due?.purpose} ${due?.subject}`, ROLL_HOLD_MS);

  const advance = (next: Kind): void => {
    const { progress: after, steps } = storyOf(resolve, next.rolls);
    if (after.allowed && after.done && !props.asksMore?.(after.outcome))
      sendDraft(session, next, pack(next, after.outcome, steps));
    else keepDraft(session, { ...next, returned: false });
  };
  const enter = (roll: RollDue, dice: Dice): void => {
    advance({ ...draft, rolls: [...draft.rolls, { purpose: roll.purpose, subject: roll.subject, ...dice }] });
  };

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
          {due ? 'Things have changed: one more roll is due.' : 'This is not in the game yet.'}
        </p>
      )}
      {due ? (
        <RollPrompt
          {...due}
          title={due.subject === 'attacker' ? `${due.label} on the attacker` : undefined}
          held={held}
          onRoll={(dice) => enter(due, dice)}
        />
      ) : (
        <Button kind="primary" held={held} onClick={() => advance(draft)}>
          {props.action}
        </Button>
      )}
    </div>
  );
}
