import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { spottingOf } from '../../../game/combat/spotting.ts';
import type { PlayerView } from '../../../game/roster/view.ts';
import { standingUnits } from '../../../game/units/status.ts';
import type { Unit } from '../../../game/units/unit.ts';
import { Fold } from '../../kit/forms/picks.tsx';
import { useSession } from '../../link/context.ts';
import type { Session } from '../../link/session.ts';
import { Badges } from '../../parts/units/UnitMarks.tsx';
import { navigate } from '../../platform/router.ts';
import { draftsOf, isUnfinished } from './drafts/draft.ts';
import { airNotes, unfiredInAir } from './drafts/flying.ts';
import { GunPicks } from './drafts/GunPicks.tsx';
import { discardDraft, extrasOf, hasGunToFire, hasNoShot, isReady } from './drafts/shots.ts';
import { NoShot } from './NoShot.tsx';
import { PaperPick, UnitPick } from './targets/partyPicks.tsx';

interface AttackersProps {
  player: PlayerView;
  title: string;
  /** The attack takes this screen's place, so that Back does not lead through every result. */
  replace?: boolean;
  /** Ignores taps. */
  held?: boolean;
}

function notesOn(session: Session, unit: Unit): (string | false)[] {
  return [
    hasNoShot(session, unit.id) && 'No shot',
    spottingOf(session.view, { unitId: unit.id }) !== undefined && 'Spotting',
    ...airNotes(session, unit),
    ...extrasOf(session, unit).map(({ code, shots }) => `${code}${shots > 1 ? ` ×${shots}` : ''} to fire`),
  ];
}

/** A player's units: first those that have still to attack, each one tap from doing so. */
export function Attackers({ player, title, replace, held }: AttackersProps): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const units = standingUnits(view, player.force);
  if (units.length === 0 && player.onPaper === 0) return null;
  const begin = (start: string): void => {
    if (held) return;
    // An aim that was left before any roll was a look at the odds, or the wrong target.
    for (const draft of draftsOf(session))
      if (draft.start === start && !draft.sent && !isUnfinished(draft)) discardDraft(session, draft);
    navigate(session.path(`attack/${start}`), { replace });
  };
  const row = (unit: Unit): JSX.Element => (
    <UnitPick key={unit.id} unit={unit} onPick={() => begin(`from/${unit.id}`)}>
      <NoShot unit={unit} held={held} />
      <Badges kind="plain" texts={notesOn(session, unit)} />
    </UnitPick>
  );
  const ready = units.filter((unit) => isReady(session, unit));
  const toGo = units.filter((unit) => ready.includes(unit) || hasGunToFire(session, unit));
  const rest = units.filter((unit) => !ready.includes(unit));
  const unfired = [
    ...new Set(
      rest.flatMap((unit) => [
        ...extrasOf(session, unit).map(({ code }) => code),
        ...unfiredInAir(session, unit),
      ]),
    ),
  ];
  return (
    <section class="attack-group attackers" aria-label={title} aria-disabled={held || undefined}>
      <h2 class="row">
        <bdi class="grow">{title}</bdi>
        {units.length > 0 && (
          <span class="hint">{toGo.length > 0 ? `${toGo.length} to go` : 'All done'}</span>
        )}
      </h2>
      {toGo.flatMap((unit) => [
        ready.includes(unit) && row(unit),
        hasGunToFire(session, unit) && (
          <GunPicks key={`${unit.id} guns`} unit={unit} replace={replace} held={held} />
        ),
      ])}
      {player.onPaper > 0 && (
        <PaperPick title="Attack with a paper unit" onPick={() => begin(`paper/${player.id}`)} />
      )}
      {rest.length > 0 && (
        <Fold
          title={`Attacked, or unable to: ${rest.length}`}
          note={unfired.length > 0 ? `${list(unfired)} to fire` : undefined}
        >
          {rest.map(row)}
        </Fold>
      )}
    </section>
  );
}
