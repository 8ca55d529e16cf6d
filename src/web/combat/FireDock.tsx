import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Ignition } from '../field/fire/Ignition.tsx';
import { PiecePicker } from '../field/pieces/PiecePicker.tsx';
import { allPieces, mayCatch } from '../field/selectors.ts';
import { Button } from '../kit/Button.tsx';
import type { Dice } from '../kit/dice.ts';
import { RollPrompt } from '../kit/RollPrompt.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { ROLL_HOLD_MS, useHeld } from '../kit/useHeld.ts';
import { useSession } from '../session/context.ts';
import { type AttackDraft, keepDraft } from './draft.ts';
import { type FireChoices, type FireOffer, type Tinder, withIgnition } from './kindling.ts';
import { type Parcel, sendDraft } from './sending.ts';

function useChoosing(draft: AttackDraft): (change: FireChoices) => void {
  const session = useSession();
  return (change) => keepDraft(session, { ...draft, fire: { ...draft.fire, ...change } });
}

/** The number and the forecast, among the attack's fields. */
export function TinderPanel({ draft, tinder }: { draft: AttackDraft; tinder: Tinder }): JSX.Element {
  const choose = useChoosing(draft);
  return (
    <section class="panel stack tight" aria-label="Lighting it">
      <Ignition
        piece={tinder.prospect}
        number={tinder.number}
        onOverride={(override) => choose({ override })}
      />
    </section>
  );
}

interface FireDockProps {
  draft: AttackDraft;
  offer: FireOffer;
  /** The attack, finished but for this. */
  parcel: Parcel;
}

/** The last question of an attack that may start a fire. Either answer sends it. */
export function FireDock({ draft, offer: { accident, tinder }, parcel }: FireDockProps): JSX.Element {
  const session = useSession();
  const choose = useChoosing(draft);
  const [picking, setPicking] = useState(false);
  const held = useHeld(tinder?.prospect.label ?? '', ROLL_HOLD_MS);
  const number = tinder?.number.allowed ? tinder.number : undefined;
  const light = (dice?: Dice): void =>
    tinder && sendDraft(session, draft, withIgnition(parcel, draft.fire ?? {}, tinder, dice));
  return (
    <div class="attack-dock fire-dock stack tight">
      {!tinder && <h2>The shot may start a fire</h2>}
      {number?.automatic && (
        <Button kind="primary" held={held} onClick={() => light()}>
          Set it alight
        </Button>
      )}
      {number?.automatic === false && (
        <RollPrompt
          title={`${accident ? 'Stray shot' : 'Hit'}. Roll to light ${tinder?.prospect.label}`}
          label="Ignition"
          dice={2}
          needs={number.total}
          held={held}
          onRoll={light}
        />
      )}
      <div class="choices">
        {accident && (
          <Button kind={tinder ? undefined : 'primary'} held={held} onClick={() => setPicking(true)}>
            {tinder ? 'Other terrain' : 'Choose what it hits'}
          </Button>
        )}
        <Button held={held} onClick={() => sendDraft(session, draft, parcel)}>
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
