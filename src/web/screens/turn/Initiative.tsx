import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { list } from '../../../common/words.ts';
import { lancesOf, sideOf } from '../../../game/engine/lookup.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { signed } from '../../../rules/working.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSeenView, useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { DicePad } from '../../parts/dice/DicePad.tsx';
import { SideTag } from '../../parts/roster/marks.tsx';
import { Timer } from '../../parts/turns/Timer.tsx';
import { rollOf } from '../../parts/wording.ts';

function PickOrder({ onClose }: Closable): JSX.Element {
  const session = useSession();
  const [picked, setPicked] = useState<readonly SideView[]>([]);
  const left = session.view.sides.filter(
    (side) => lancesOf(side) > 0 && !picked.some(({ id }) => id === side.id),
  );
  const held = useHeld(String(picked.length));
  const pick = (side: SideView): void => {
    setPicked([...picked, side]);
    if (left.length > 2) return;
    const order = [...picked, side, ...left.filter((other) => other !== side)].map(({ id }) => id);
    void session.send({ type: 'pickOrder', round: session.view.round, order });
    onClose();
  };
  return (
    <Sheet title={picked.length === 0 ? 'Who moves first?' : 'Who moves next?'} onClose={onClose}>
      <p class="hint">
        {picked.length === 0
          ? 'The side that lost Initiative moves first.'
          : `So far: ${picked.map(({ name }) => name).join(', then ')}.`}
      </p>
      {left.map((side) => (
        <Button key={side.id} held={held} onClick={() => pick(side)}>
          <SideTag side={side} />
        </Button>
      ))}
    </Sheet>
  );
}

export function Initiative(): JSX.Element | null {
  const session = useSession();
  const { view, who, outbox } = session;
  const [chosenId, choose] = useState<string | null>(null);
  const [picking, setPicking] = useState(false);
  const mine = myPlayerIds(session);
  // A pad that was opened on purpose stays open when a teammate's roll comes in, and must not replace that unasked.
  const seen = useSeenView(chosenId !== null);
  const unsent = new Map(outbox.pending('setInitiative').flatMap(({ rolls }) => Object.entries(rolls)));
  const rolling = view.initiative?.rolling.map((sideId) => sideOf(view, sideId)) ?? [];
  const waiting = rolling.filter(({ id }) => view.initiative?.waitingFor.includes(id));
  const entering =
    rolling.find(({ id }) => id === chosenId) ??
    waiting.find(({ id, players }) => !unsent.has(id) && players.some((player) => mine.includes(player.id)));
  const held = useHeld(`${entering?.id} ${view.initiative?.attempt}`);
  useEffect(() => choose(null), [view.initiative?.attempt]);
  if (!view.initiative) return null;

  const { attempt } = view.initiative;
  return (
    <section class="panel stack initiative" aria-label="Initiative">
      <div>
        <div class="row">
          <h2 class="grow phase-title">{attempt === 1 ? 'Roll for Initiative' : 'A tie: roll again'}</h2>
          <Timer sinceMs={view.phaseCalledAtMs} />
        </div>
        <p class="unseen" role="status">
          Waiting for {list(waiting.map(({ name }) => name))}.
        </p>
        <p class="hint">One roll a side. Lowest moves first.</p>
      </div>
      {entering && (
        <div class="stack tight">
          <h3>
            What did <bdi>{entering.name}</bdi> roll on 2D6?
          </h3>
          <DicePad
            label={`${entering.name}'s roll`}
            held={held}
            value={view.initiative.rolls[entering.id]}
            onEnter={(total) => {
              choose(null);
              void session.send(
                {
                  type: 'setInitiative',
                  round: view.round,
                  attempt,
                  rolls: { [entering.id]: total },
                },
                seen,
              );
            }}
          />
        </div>
      )}
      <ul class="stack tight">
        {rolling.map((side) => {
          const roll = rollOf(view, side);
          const coming = unsent.get(side.id);
          return (
            <li key={side.id} class="row roll-row">
              <p class="grow">
                <SideTag side={side} /> {side.initiativeBonus !== 0 && !roll && signed(side.initiativeBonus)}
              </p>
              {typeof coming === 'number' && <span class="figure unsent">{coming}</span>}
              {roll && !coming ? (
                <span class="figure">{roll}</span>
              ) : (
                <span class="hint">{coming ? 'sending…' : 'waiting'}</span>
              )}
              {side !== entering && maySend(who, 'setInitiative', { sideId: side.id }) && (
                <Button
                  label={`${roll ? 'Change' : 'Enter'} ${side.name}'s roll`}
                  onClick={() => choose(side.id)}
                >
                  {roll ? 'Change' : 'Enter'}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {maySend(who, 'pickOrder') && (
        <Button kind="quiet" icon="skip" onClick={() => setPicking(true)}>
          Just pick the order
        </Button>
      )}
      {picking && <PickOrder onClose={() => setPicking(false)} />}
    </section>
  );
}
