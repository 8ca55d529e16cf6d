import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import type { Dice } from '../../../parts/dice/dice.ts';
import { RollPrompt } from '../../../parts/dice/RollPrompt.tsx';
import { Ignition } from '../../../parts/field/Ignition.tsx';
import { PiecePicker } from '../../../parts/field/PiecePicker.tsx';
import { allPieces, mayCatch } from '../../../parts/field/selectors.ts';
import { type AttackDraft, keepDraft } from '../drafts/draft.ts';
import {
  type FireChoices,
  type FireOffer,
  fireChoicesOf,
  type IgnitionTarget,
  withIgnition,
} from '../drafts/ignition.ts';
import { type Submission, sendDraft } from '../drafts/sending.ts';

function useChoosing(draft: AttackDraft): (change: FireChoices) => void {
  const session = useSession();
  return (change) => keepDraft(session, { ...draft, fire: { ...draft.fire, ...change } });
}

/** The number and the forecast, among the attack's fields. */
export function IgnitionPanel({
  draft,
  toIgnite,
}: {
  draft: AttackDraft;
  toIgnite: IgnitionTarget;
}): JSX.Element {
  const choose = useChoosing(draft);
  return (
    <section class="panel stack tight" aria-label="Lighting it">
      <Ignition
        piece={toIgnite.terrain}
        number={toIgnite.number}
        onOverride={(override) => choose({ override })}
      />
    </section>
  );
}

interface FireDockProps {
  draft: AttackDraft;
  offer: FireOffer;
  /** The attack, finished but for this. */
  submission: Submission;
}

/** The last question of an attack that may start a fire. Either answer sends it. */
export function FireDock({ draft, offer: { accident, toIgnite }, submission }: FireDockProps): JSX.Element {
  const session = useSession();
  const choose = useChoosing(draft);
  const [picking, setPicking] = useState(false);
  const held = useHeld(toIgnite?.terrain.label ?? '', ROLL_HOLD_MS);
  const number = toIgnite?.number.allowed ? toIgnite.number : undefined;
  const light = (dice?: Dice): void =>
    toIgnite && sendDraft(session, draft, withIgnition(submission, fireChoicesOf(draft), toIgnite, dice));
  return (
    <div class="attack-dock fire-dock stack tight">
      {!toIgnite && <h2>The shot may start a fire</h2>}
      {number?.automatic && (
        <Button kind="primary" held={held} onClick={() => light()}>
          Set it alight
        </Button>
      )}
      {number?.automatic === false && (
        <RollPrompt
          title={`${accident ? 'Stray shot' : 'Hit'}. Roll to light ${toIgnite?.terrain.label}`}
          label="Ignition"
          dice={2}
          needs={number.total}
          held={held}
          onRoll={light}
        />
      )}
      <div class="choices">
        {accident && (
          <Button kind={toIgnite ? undefined : 'primary'} held={held} onClick={() => setPicking(true)}>
            {toIgnite ? 'Other terrain' : 'Choose what it hits'}
          </Button>
        )}
        <Button held={held} onClick={() => sendDraft(session, draft, submission)}>
          {accident ? 'Nothing burns' : 'Only damage it'}
        </Button>
      </div>
      {picking && (
        <Sheet title="What does it hit?" onClose={() => setPicking(false)}>
          <PiecePicker
            pieces={allPieces(session.view).filter(mayCatch)}
            onPick={(piece) => {
              setPicking(false);
              choose({ piece, override: undefined });
            }}
          />
        </Sheet>
      )}
    </div>
  );
}
