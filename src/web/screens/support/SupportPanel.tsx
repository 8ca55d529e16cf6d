/** Battlefield Support on the Turn screen. It never shows a hand, since phones lie face up. */

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { count, list } from '../../../common/words.ts';
import { sideNames, sideOf } from '../../../game/engine/lookup.ts';
import { mayPlay } from '../../../game/engine/rights.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { type PlayedCard, playedCards, pointsUnplayed } from '../../../game/support/support.ts';
import type { View } from '../../../game/view.ts';
import { coverTag, coverWaitsOf } from '../../../protocol/coverWaits.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { toast } from '../../kit/overlays/toast.tsx';
import { useSession } from '../../link/context.ts';
import { isOnlyDevice, myPlayerIds } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import type { Session } from '../../link/session.ts';
import { useLockedPhoneAlerts } from '../../parts/alerts/lockedPhone.ts';
import { alarm } from '../../parts/alerts/sound.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import { CoverQuestion } from '../../parts/support/CoverQuestion.tsx';
import { playsFor } from '../../parts/support/hands.ts';
import { describePlayed } from '../../parts/support/wording.ts';
import './support.css';

type Played = PlayedCard & { id: string };

/** For the TV, which tells the room whose answer holds a card up. */
export function CardsDeclared(): JSX.Element {
  const { view } = useSession();
  return (
    <>
      {playedCards(view).map((played) => {
        if (played.stage !== 'declared') return null;
        const asked = list(sideNames(view, played.askedIds));
        const wait = asked ? `${asked} may answer with air cover` : 'still to be rolled';
        return <Banner key={played.id} text={`${describePlayed(view, played)}: ${wait}`} />;
      })}
    </>
  );
}

function Declared({ played }: { played: Played }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const side = sideOf(view, played.sideId);
  const asked = played.askedIds.map((id) => sideOf(view, id));
  const title = describePlayed(view, played);
  const mayRoll = playsFor(session, side) && (view.phase === 'combat' || view.phase === 'end');
  return (
    <section class="panel stack" aria-label={title}>
      <div class="row">
        <Hex side={side} />
        <TwoLines
          title={title}
          hint={
            asked.length > 0
              ? `Declared. Waiting for ${list(asked.map(({ name }) => name))}`
              : 'Declared, and still to be rolled'
          }
        />
      </div>
      {asked.map(
        (each) => playsFor(session, each) && <CoverQuestion key={each.id} side={each} played={played} />,
      )}
      {mayRoll && (
        <div class="choices">
          <LinkButton href={session.path(`attack/played/${played.id}`)}>Go to its roll</LinkButton>
          <Button kind="quiet" onClick={() => session.send({ type: 'dropSupport', playedId: played.id })}>
            Give it up
          </Button>
        </div>
      )}
    </section>
  );
}

export function Minefields({ removable }: { removable?: boolean }): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  const fields = playedCards(view).filter(({ stage }) => stage === 'laid');
  if (fields.length === 0) return null;
  return (
    <section class="panel stack tight" aria-label="Minefields">
      {fields.map((field) => {
        const { id, sideId, card, acrossInches } = field;
        const title = describePlayed(view, field);
        return (
          <div key={id} class="row wrap minefield">
            <Hex side={sideOf(view, sideId)} />
            <TwoLines
              title={title}
              hint={`${acrossInches}" across, ${card.needs}+ for ${card.damage} damage`}
            />
            {removable && maySend(who, 'dropSupport', { sideId }) && (
              <Button
                label={`Remove ${title}`}
                onClick={() => session.send({ type: 'dropSupport', playedId: id })}
              >
                Remove
              </Button>
            )}
            {!removable && view.round > 0 && mayPlay(who) && (
              <LinkButton label={`A unit entered ${title}`} href={session.path(`attack/played/${id}`)}>
                A unit entered
              </LinkButton>
            )}
          </div>
        );
      })}
    </section>
  );
}

/** All that everyone knows of a side's hand. */
export function describeStanding(view: View, { id }: SideView): string {
  const points = view.support.points[id] ?? 0;
  const unplayed = pointsUnplayed(view, id);
  if (!view.support.chosenIds.includes(id)) return `${count(points, 'point')}, no cards chosen yet`;
  return unplayed === points
    ? `${count(points, 'point')}, cards chosen`
    : `${unplayed} of ${count(points, 'point')} not played`;
}

/** This device declared the card, or is asked for cover against it. */
function waitsOnDevice(session: Session, { playerId, askedIds }: Played): boolean {
  return (
    myPlayerIds(session).includes(playerId) ||
    askedIds.some((id) => playsFor(session, sideOf(session.view, id)))
  );
}

/** `urgent` is the part that goes above the turn: the air cards that wait for this device's answer or roll. */
export function SupportPanel({ urgent = false }: { urgent?: boolean }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const declared = playedCards(view)
    .filter((played) => played.stage === 'declared' && waitsOnDevice(session, played) === urgent)
    .map((played) => <Declared key={played.id} played={played} />);
  if (urgent) return <>{declared}</>;
  const sides = view.sides.filter((side) => playsFor(session, side) && pointsUnplayed(view, side.id) > 0);
  return (
    <>
      {declared}
      {sides.length > 0 && (
        <nav class="panel menu" aria-label="Battlefield Support">
          {sides.map((side) => (
            <MenuItem
              key={side.id}
              icon="secret"
              title={
                sides.length > 1 || !session.who.sideIds.includes(side.id)
                  ? `${side.name}'s support cards`
                  : 'Support cards'
              }
              hint={describeStanding(view, side)}
              to={session.path(`support/hand/${side.id}`)}
            />
          ))}
        </nav>
      )}
      <Minefields />
    </>
  );
}

/** On any screen, chimes when one of this device's sides is asked for cover, and says how an air card's question ended. It leaves out what `screen` shows by itself. */
export function SupportNews({ screen }: { screen: string }): null {
  const session = useSession();
  const { view } = session;
  const known = useRef(view.support.played);
  const questions = session.status === 'live' ? coverWaitsOf(view) : [];
  useLockedPhoneAlerts(
    session,
    questions.map((wait) => ({ ...wait, level: 0 })),
    coverTag,
  );
  useEffect(() => {
    const before = known.current;
    known.current = view.support.played;
    for (const played of playedCards(view)) {
      const was = before[played.id];
      const title = describePlayed(view, played);
      const isNewQuestion = (id: string): boolean =>
        !was?.askedIds.includes(id) && playsFor(session, sideOf(view, id));
      if (played.askedIds.some(isNewQuestion) && !isOnlyDevice(session)) {
        alarm(0);
        if (screen !== '') toast(`${title} is declared. Answer it on the Turn screen.`);
      } else if (
        screen !== 'attack' &&
        was?.askedIds.length &&
        played.askedIds.length === 0 &&
        played.stage !== 'spent'
      )
        toast(played.stage === 'cancelled' ? `Air cover cancelled ${title}.` : `${title} gets through.`);
    }
  }, [view.support.played]);
  return null;
}
