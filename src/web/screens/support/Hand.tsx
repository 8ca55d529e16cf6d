/** One side's cards, for its own eyes. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '../../../common/text.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { type HeldCard, heldCards, pointsLeft } from '../../../game/support/support.ts';
import { isCover, minefieldInches, type SupportCard } from '../../../rules/support/cards.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { TextField } from '../../kit/forms/fields.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../link/context.ts';
import { lineProblem } from '../../parts/roster/names.ts';
import { playerFor } from '../../parts/support/hands.ts';
import { describeCard } from '../../parts/support/wording.ts';
import { navigate } from '../../platform/router.ts';
import { ChooseHand } from './ChooseHand.tsx';

interface HandProps {
  side: SideView;
  hand: HeldCard[];
}

function LaySheet({
  side,
  hand,
  card,
  playerId,
  onClose,
}: HandProps & Closable & { card: SupportCard; playerId: string }): JSX.Element {
  const { view } = useSession();
  const finish = useFinishIfAccepted(onClose);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const atSetup = view.phase === 'setup';
  const lay = async (hidden: boolean): Promise<void> => {
    const at = oneLine(typed);
    const found = hidden || at ? lineProblem(at, 'place', LIMITS.nameLength) : undefined;
    setProblem(found);
    if (found) return;
    const index = hand.findIndex(({ cardId, hiddenAt }) => cardId === card.id && !hiddenAt);
    if (index < 0) return setProblem('A teammate has laid it meanwhile.');
    await finish(
      hidden
        ? {
            type: 'chooseSupport',
            sideId: side.id,
            hand: hand.with(index, { cardId: card.id, hiddenAt: at }),
          }
        : { type: 'layMinefield', playerId, cardId: card.id, at: at || undefined },
    );
  };
  return (
    <Sheet title={card.name} onClose={onClose}>
      <AskBeforeLeaving unsaved={typed !== ''} />
      <TextField
        label="Where"
        capitalize="none"
        placeholder="the ford"
        value={typed}
        problem={problem}
        onInput={setTyped}
      />
      <p class="hint">
        Minefields may not overlap.{atSetup && ' One that stays in the hand can be laid in any Combat Phase.'}
      </p>
      <Button kind="primary" onClick={() => lay(false)}>
        Lay it in the open, {minefieldInches(atSetup)}" across
      </Button>
      {atSetup && <Button onClick={() => lay(true)}>Hide it there, {minefieldInches(false)}" across</Button>}
    </Sheet>
  );
}

/** Cards that are alike are one row. */
function rowsOf<Held extends HeldCard>(cards: readonly Held[]): (Held & { key: string; copies: number })[] {
  const rows = new Map<string, Held & { key: string; copies: number }>();
  for (const held of cards) {
    const key = `${held.cardId} ${held.hiddenAt ?? ''}`;
    rows.set(key, { ...held, key, copies: (rows.get(key)?.copies ?? 0) + 1 });
  }
  return [...rows.values()];
}

function Cards({ side, hand }: HandProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const [laying, setLaying] = useState<SupportCard>();
  const playerId = playerFor(session, side);
  const inCombat = view.phase === 'combat';
  // The hand is not left behind in the history, where Back would show it to whoever has the device next.
  const go = (screen: string): void => navigate(session.path(screen), { replace: true });
  const actionOf = (card: SupportCard, hiddenAt?: string): [string, () => unknown] | false => {
    if (!playerId || isCover(card) || view.phase === 'over') return false;
    const show = async (): Promise<void> => {
      if (await session.submit({ type: 'layMinefield', playerId, cardId: card.id, hiddenAt })) go('');
    };
    if (hiddenAt) return ['Show it', show];
    if (card.kind === 'minefield')
      return (inCombat || view.phase === 'setup') && ['Lay', () => setLaying(card)];
    return inCombat && ['Play', () => go(`attack/card/${playerId}.${card.id}`)];
  };
  return (
    <section class="panel stack" aria-label="Hand">
      {hand.length === 0 && <p class="muted">No cards are left.</p>}
      {rowsOf(heldCards(view, hand)).map(({ key, card, hiddenAt, copies }) => {
        const action = actionOf(card, hiddenAt);
        return (
          <div key={key} class="row">
            <TwoLines
              title={`${card.name}${copies > 1 ? ` ×${copies}` : ''}`}
              hint={hiddenAt ? `Hidden at ${hiddenAt}` : describeCard(card)}
            />
            {action && (
              <Button label={`${action[0]}: ${card.name}`} onClick={action[1]}>
                {action[0]}
              </Button>
            )}
          </div>
        );
      })}
      {!inCombat && hand.length > 0 && <p class="hint">Cards are played in a Combat Phase.</p>}
      {laying && playerId && (
        <LaySheet
          side={side}
          hand={hand}
          card={laying}
          playerId={playerId}
          onClose={() => setLaying(undefined)}
        />
      )}
    </section>
  );
}

export function Hand({ side, hand: stored }: HandProps): JSX.Element {
  const { view, outbox } = useSession();
  const [changing, setChanging] = useState(false);
  const unsent = outbox.pending('chooseSupport').findLast(({ sideId }) => sideId === side.id);
  const hand = heldCards(view, unsent?.hand ?? stored).map(({ card: _, ...held }) => held);
  if (!view.support.points[side.id]) return <Banner text={`${side.name} has no support points.`} />;
  const left = pointsLeft(view, side.id, hand);
  if (changing || left < 0 || !(unsent || view.support.chosenIds.includes(side.id)))
    return (
      <ChooseHand
        sideId={side.id}
        hand={hand}
        onEdit={() => setChanging(true)}
        onDone={() => setChanging(false)}
      />
    );
  return (
    <>
      <Cards side={side} hand={hand} />
      {unsent && <p class="unsent">This hand is not sent yet.</p>}
      <Button icon="edit" onClick={() => setChanging(true)}>
        Change the hand{left > 0 && ` (${left} unspent)`}
      </Button>
    </>
  );
}
