import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { aimShot } from '../../../game/combat/shot.ts';
import { hitsOwed } from '../../../game/damage/owed.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import { allPlayers } from '../../../game/engine/lookup.ts';
import { findUnit } from '../../../game/units/unit.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { useSession } from '../../link/context.ts';
import { Banners, ConnectionBadge } from '../../parts/status/status.tsx';
import { actorsOf } from '../../parts/units/roster.ts';
import type { RouteProps } from '../../platform/router.ts';
import { navigate, useInnerStep } from '../../platform/router.ts';
import { Attackers } from './Attackers.tsx';
import { BombScreen } from './air/BombScreen.tsx';
import { StrafeScreen } from './air/StrafeScreen.tsx';
import { GunScreen } from './artillery/GunScreen.tsx';
import { LandShell } from './artillery/LandShell.tsx';
import {
  type AreaDraft,
  type AreaSource,
  type AttackDraft,
  type Draft,
  draftsOf,
  dropDraft,
  findDraft,
  keepDraft,
  rollsMade,
  shotOf,
} from './drafts/draft.ts';
import { viewWithQueuedHits } from './drafts/queued.ts';
import { recalledFor } from './drafts/recalled.ts';
import { useDraftOutcomes } from './drafts/sending.ts';
import { newDraft, nextAttackOf, openingAttack, paperUnitOf } from './drafts/shots.ts';
import { spotterOn } from './drafts/spotters.ts';
import { Unfinished } from './drafts/Unfinished.tsx';
import { ownerOf, partyLabel } from './parties.ts';
import { Result } from './Result.tsx';
import { Aim } from './rolling/Aim.tsx';
import { DeadEnd } from './rolling/DeadEnd.tsx';
import { OwedRolls } from './rolling/OwedRolls.tsx';
import { TakeDamage } from './rolling/TakeDamage.tsx';
import { CardFromHand, CardInPlay } from './support/SupportAttack.tsx';
import { PartyPick } from './targets/partyPicks.tsx';
import { TargetPicker } from './targets/TargetPicker.tsx';
import type { OnPick } from './targets/TargetRow.tsx';
import './combat.css';

function ChooseAttacker(): JSX.Element {
  const players = actorsOf(useSession()).map(({ player }) => player);
  return (
    <>
      <Unfinished />
      {players.length === 0 && <Banner text="Take a seat to attack." />}
      {players.map((player) => (
        <Attackers key={player.id} player={player} title={player.name} />
      ))}
    </>
  );
}

function ChoosePaperAttacker({ draft }: { draft: AttackDraft }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const parties = allPlayers(view).flatMap(({ id, onPaper }) => (onPaper > 0 ? [paperUnitOf(id)] : []));
  if (parties.length === 0) return <DeadEnd>Nobody in this game has units on paper.</DeadEnd>;
  return (
    <section class="attack-group">
      <h2>Who attacks {draft.target && partyLabel(view, draft.target)}?</h2>
      {parties.map((attacker, index) => (
        <PartyPick key={index} party={attacker} onPick={() => keepDraft(session, { ...draft, attacker })} />
      ))}
    </section>
  );
}

function Attacking({ draft }: { draft: AttackDraft }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { attacker, target } = draft;
  // Until dice are rolled, Back returns to the list that the target was picked from.
  const fromList = target && rollsMade(draft).length === 0 && !draft.start.startsWith('at/');
  useInnerStep(fromList ? () => keepDraft(session, { ...draft, target: undefined }) : undefined);
  if (!attacker) return <ChoosePaperAttacker draft={draft} />;
  const owner = ownerOf(view, attacker);
  if (!owner) return <DeadEnd>That attacker is not in the game.</DeadEnd>;
  const shot = shotOf(draft);
  const aimed = shot && aimShot(viewWithQueuedHits(session), shot);
  if (shot && aimed) return <Aim draft={draft} shot={shot} aimed={aimed} />;
  const pick: OnPick = (picked, said) =>
    keepDraft(session, {
      ...draft,
      target: picked,
      spotter: spotterOn(viewWithQueuedHits(session), attacker, picked),
      attack: {
        ...openingAttack(view, attacker, picked),
        ...recalledFor(session, attacker, picked),
        ...nextAttackOf(session, attacker),
        ...said,
      },
      rolls: [],
      rerolls: undefined,
      fire: undefined,
      control: undefined,
    });
  const spent = (): void => {
    dropDraft(session, draft.id);
    navigate(session.path(), { replace: true });
  };
  return <TargetPicker attacker={attacker} onPick={pick} onSpent={spent} />;
}

/** Each keeps its own `setup` in the draft, and ends in `AreaRolls`. */
const AREA_SCREENS: Record<AreaSource, ComponentType<{ draft: AreaDraft<never> }>> = {
  card: CardFromHand,
  played: CardInPlay,
  gun: GunScreen,
  shell: LandShell,
  strafe: StrafeScreen,
  bomb: BombScreen,
};

function DraftScreen({ draft }: { draft: Draft }): JSX.Element {
  const view = viewWithQueuedHits(useSession());
  if (draft.sent) return <Result key={draft.id} draft={draft} sent={draft.sent} />;
  if (draft.type === 'attack') return <Attacking key={draft.id} draft={draft} />;
  if (draft.type === 'area') {
    const Screen = AREA_SCREENS[draft.source];
    return <Screen key={draft.id} draft={draft as AreaDraft<never>} />;
  }
  const place = findUnit(view, draft.unitId);
  if (!place) return <DeadEnd>That unit is not in the game.</DeadEnd>;
  if (!draft.hitId) return <TakeDamage draft={draft} place={place} />;
  const hit = hitsOwed(view).find(({ id }) => id === draft.hitId);
  return hit ? (
    <OwedRolls draft={draft} hit={hit} unit={place.unit} />
  ) : (
    <DeadEnd>That hit needs no more rolls.</DeadEnd>
  );
}

/**
 * Everything under `attack`. `from/UNIT`, `at/UNIT`, `paper/PLAYER`, `damage/UNIT` and `owed/HIT` begin a draft,
 * or take up the one that they began before. `entry/ID` is one draft, finished or not.
 * `damage/UNIT/POINTS` fills in the amount, unless dice have been rolled for another.
 */
export function AttackScreen({ route: [how = '', id = '', points] }: RouteProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  useDraftOutcomes(session);
  const fresh = useMemo(() => newDraft(view, how, id), [view.round, how, id]);
  const begun = draftsOf(session).findLast(({ start, sent }) => start === fresh?.start && !sent);
  const draft = how === 'entry' ? findDraft(session, id) : (begun ?? fresh);
  useLayoutEffect(() => {
    if (!points || draft?.type !== 'damage') return;
    const damage = Math.min(Number.parseInt(points, 10), LIMITS.damage);
    if (damage > 0 && draft.rolls.length === 0) keepDraft(session, { ...draft, damage });
    navigate(session.path(`attack/${draft.start}`), { replace: true });
  }, [points]);
  // A banner would move the targets or the dice under a finger, so it waits. The badge tells of the connection.
  const entering = draft !== undefined && !draft.sent;
  return (
    <div class="attack-screen">
      <Page
        title={draft?.type === 'damage' && !draft.hitId ? 'Take damage' : 'Attack'}
        parent={session.path()}
        aside={<ConnectionBadge />}
        wide
      >
        {!entering && <Banners turnOnShow={view.phase === 'combat'} />}
        {draft ? <DraftScreen draft={draft} /> : <ChooseAttacker />}
      </Page>
    </div>
  );
}
