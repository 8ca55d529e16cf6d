import type { JSX } from 'preact';
import type { RollDue } from '../../rules/dice.ts';
import { totalOf } from '../calculators/dice.ts';
import { Button, useHeld } from '../kit/Button.tsx';
import { DicePad } from '../kit/DicePad.tsx';
import { Banner } from '../kit/Page.tsx';
import { useSession } from '../session/context.ts';
import { type Draft, keepDraft } from './draft.ts';
import { Steps } from './Steps.tsx';
import { type Parcel, sendDraft } from './sending.ts';
import { type Resolve, type Step, type Story, storyOf } from './story.ts';

/** Outlasts a double tap, and does not slow a run of damage rolls. */
const HOLD_MS = 350;

function appRoll({ dice }: RollDue): number {
  return dice === 2 ? totalOf('roll') : 1 + Math.floor(Math.random() * 6);
}

/** The rolls that are in, and the way to take the last one back. */
export function RollsSoFar({ draft, story }: { draft: Draft; story: Story<unknown> }): JSX.Element {
  const session = useSession();
  const last = story.used.at(-1);
  const takeBack = (): void => keepDraft(session, { ...draft, rolls: story.used.slice(0, -1) });
  return (
    <>
      <Steps steps={story.steps} />
      {last && (
        <Button icon="undo" onClick={takeBack}>
          Take back the {last.total}
        </Button>
      )}
    </>
  );
}

interface RollDockProps<Kind extends Draft, Outcome> {
  draft: Kind;
  resolve: Resolve<Outcome>;
  story: Story<Outcome>;
  pack: (draft: Kind, outcome: Outcome, steps: Step[]) => Parcel;
  /** For the button that sends it when no roll is due. */
  action: string;
  /** Why it cannot be sent now. */
  obstacle?: string;
}

/** The roll that is due, under the thumb. The last one sends the command. */
export function RollDock<Kind extends Draft, Outcome>(
  props: RollDockProps<Kind, Outcome>,
): JSX.Element | null {
  const { draft, resolve, story, pack, obstacle } = props;
  const { progress } = story;
  const session = useSession();
  const due = progress.allowed && !progress.done ? progress.roll : undefined;
  const held = useHeld(`${story.used.length} ${due?.purpose} ${due?.subject}`, HOLD_MS);

  const advance = (next: Kind): void => {
    const { progress: after, steps } = storyOf(resolve, next.rolls);
    if (after.allowed && after.done) sendDraft(session, next, pack(next, after.outcome, steps));
    else keepDraft(session, { ...next, returned: false });
  };
  const enter = (roll: RollDue, entered: number | 'roll'): void => {
    const dice = entered === 'roll' ? { total: appRoll(roll), byApp: true } : { total: entered };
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
        <>
          <h2 class="row" aria-live="polite">
            <span class="grow">
              {due.label}
              {due.subject === 'attacker' && ' on the attacker'}
            </span>
            <span class="muted">
              {due.dice}D6{due.needs !== undefined && `, ${due.needs}+`}
            </span>
          </h2>
          <DicePad label={due.label} dice={due.dice} held={held} onEnter={(entered) => enter(due, entered)} />
        </>
      ) : (
        <Button kind="primary" held={held} onClick={() => advance(draft)}>
          {props.action}
        </Button>
      )}
    </div>
  );
}
