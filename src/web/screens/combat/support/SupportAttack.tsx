/** A support card on the attack screen: from the hand, or once it has been declared or laid. */

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fitsIn } from '../../../../common/text.ts';
import { count, list } from '../../../../common/words.ts';
import { labelOfParty } from '../../../../game/area/shot.ts';
import type { TargetParty } from '../../../../game/combat/shot.ts';
import type { Command } from '../../../../game/concerns.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { findPlayer, playerOrStandIn, sideNames, sideOf } from '../../../../game/engine/lookup.ts';
import { NOT_INSIDER } from '../../../../game/engine/rights.ts';
import { isOutOfReach } from '../../../../game/support/reach.ts';
import { findCard, playedCards, sidesToAsk } from '../../../../game/support/support.ts';
import type { View } from '../../../../game/view.ts';
import {
  BOMBING_READING,
  isCover,
  type SupportCard,
  supportNumber,
  supportWeapon,
} from '../../../../rules/support/cards.ts';
import { override } from '../../../../rules/working.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useHeld } from '../../../kit/buttons/useHeld.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import type { Session } from '../../../link/session.ts';
import { onTwoDice } from '../../../parts/dice/dice.ts';
import { CoverQuestion } from '../../../parts/support/CoverQuestion.tsx';
import { playsFor } from '../../../parts/support/hands.ts';
import { describePlayed } from '../../../parts/support/wording.ts';
import { navigate, path } from '../../../platform/router.ts';
import { AreaRolls, type AreaRollsProps } from '../area/AreaRolls.tsx';
import { type AreaDraft, dropDraft, findDraft, keepDraft } from '../drafts/draft.ts';

type SupportDraft = AreaDraft<{
  needs?: number;
  withoutAnswer?: boolean;
  /** From the tap that declares it: the cards that had been played by then. */
  playedBefore?: string[];
}>;

/** What follows from the card alone. */
function rollsFor(
  session: Session,
  draft: SupportDraft,
  card: SupportCard,
): Pick<AreaRollsProps, 'draft' | 'weapon' | 'number' | 'onOverride' | 'offers' | 'caveats'> {
  return {
    draft,
    weapon: supportWeapon(card),
    number: { allowed: true, ...override(supportNumber(card), draft.setup?.needs) },
    onOverride: (total) =>
      keepDraft(session, { ...draft, setup: { ...draft.setup, needs: onTwoDice(total) } }),
    caveats: card.kind === 'bombing' ? [BOMBING_READING] : [],
    offers: (party: TargetParty) => !isOutOfReach(session.view, card, party),
  };
}

/** What the other sides are told of its target. */
function describeAim(view: View, { targets }: SupportDraft): string | undefined {
  const names = list(targets.flatMap(({ target }) => labelOfParty(view, target) ?? []));
  return fitsIn(names, LIMITS.nameLength) ? names || undefined : count(targets.length, 'target');
}

function Ended({ draft, text }: { draft: SupportDraft; text: string }): JSX.Element {
  const session = useSession();
  const held = useHeld(text);
  const close = (): void => {
    dropDraft(session, draft.id);
    navigate(session.path(), { replace: true });
  };
  return (
    <Banner text={text}>
      <Button kind="primary" held={held} onClick={close}>
        Close
      </Button>
    </Banner>
  );
}

/** Once the game has the declaration, the draft goes over to the declared card with all that was ticked, even after a reload. */
function followDeclaration(session: Session, draft: SupportDraft): void {
  const { playedBefore, ...setup } = draft.setup ?? {};
  const played = playedCards(session.view).find(
    ({ id, playerId, card, stage }) =>
      stage === 'declared' &&
      `${playerId}.${card.id}` === draft.subjectId &&
      playedBefore?.includes(id) === false,
  );
  if (!played || findDraft(session, draft.id)?.start !== draft.start) return;
  const start = `played/${played.id}`;
  keepDraft(session, { ...draft, setup, source: 'played', subjectId: played.id, start });
  if (path.peek() === session.path(`attack/${draft.start}`))
    navigate(session.path(`attack/${start}`), { replace: true });
}

/** Its subject is `PLAYER.CARD`. A card that some side may answer is only declared here. */
export function CardFromHand({ draft }: { draft: SupportDraft }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const [playerId = '', cardId = ''] = draft.subjectId.split('.');
  const side = findPlayer(view, playerId)?.side;
  const card = findCard(view, cardId);
  useLayoutEffect(() => followDeclaration(session, draft), [view.support.played]);
  if (!side || !card || isCover(card) || card.kind === 'minefield')
    return <Ended draft={draft} text="That card cannot be played here." />;
  if (!maySend(session.who, 'playSupport', { sideId: side.id }))
    return <Ended draft={draft} text={NOT_INSIDER.message} />;
  const asked = list(sideNames(view, sidesToAsk(view, view.support.chosenIds, side.id, card)));
  const declaresIt = (sent: Command): boolean =>
    sent.type === 'declareSupport' && sent.playerId === playerId && sent.cardId === cardId;
  const isOnItsWay = session.outbox.commands.some(declaresIt);
  // The attack screen shows no banners while something is being entered.
  const refusal = session.outbox.refusals.findLast(({ command }) => declaresIt(command))?.error.message;
  const declare = async (): Promise<void> => {
    const declared = { ...draft, setup: { ...draft.setup, playedBefore: Object.keys(view.support.played) } };
    keepDraft(session, declared);
    const at = describeAim(view, draft);
    if (await session.send({ type: 'declareSupport', round: draft.round, playerId, cardId, at }))
      followDeclaration(session, declared);
  };
  const warning = `${asked} may answer with air cover before the roll.`;
  const mayDeclare = asked && view.phase === 'combat';
  return (
    <AreaRolls
      {...rollsFor(session, draft, card)}
      title={`${side.name}'s ${card.name}`}
      playerId={playerId}
      command={{ type: 'playSupport', round: draft.round, playerId, cardId, needs: draft.setup?.needs }}
      obstacle={isOnItsWay ? 'Declared, and not sent yet.' : asked ? (refusal ?? warning) : undefined}
      aside={
        mayDeclare && (
          <Button kind="primary" disabled={isOnItsWay} onClick={declare}>
            Declare it
          </Button>
        )
      }
    />
  );
}

/** Its subject is a declared air card, or a minefield on the table. */
export function CardInPlay({ draft }: { draft: SupportDraft }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const played = playedCards(view).find(({ id }) => id === draft.subjectId);
  const held = useHeld(String(played?.askedIds));
  if (!played) return <Ended draft={draft} text="That support card has been taken back." />;
  const { id: playedId, card, stage, askedIds } = played;
  const title = describePlayed(view, played);
  const roller = playerOrStandIn(sideOf(view, played.sideId), played.playerId);
  if (stage === 'cancelled')
    return <Ended draft={draft} text={`Air cover has cancelled ${title}. Both cards are spent.`} />;
  if (stage === 'spent' || !roller) return <Ended draft={draft} text={`${title} is out of play.`} />;
  const { needs, withoutAnswer } = draft.setup ?? {};
  const waits = askedIds.length > 0 && !withoutAnswer;
  const asked = askedIds.map((id) => sideOf(view, id));
  return (
    <AreaRolls
      {...rollsFor(session, draft, card)}
      title={stage === 'laid' ? `${title}. Which unit entered it?` : title}
      playerId={roller.id}
      byPaper
      inAnyPhase={stage === 'laid'}
      command={{ type: 'rollSupport', round: draft.round, playedId, needs, withoutAnswer }}
      obstacle={waits ? `Waiting for ${list(sideNames(view, askedIds))} to answer.` : undefined}
      aside={
        waits && (
          <>
            {asked.map(
              (side) =>
                playsFor(session, side) && <CoverQuestion key={side.id} side={side} played={played} />,
            )}
            <Button
              kind="quiet"
              held={held}
              onClick={() => keepDraft(session, { ...draft, setup: { needs, withoutAnswer: true } })}
            >
              Roll without waiting
            </Button>
          </>
        )
      }
    />
  );
}
