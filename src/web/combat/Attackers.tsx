import type { JSX } from 'preact';
import { cannotAttack, standing } from '../../game/units/ability.ts';
import type { Unit } from '../../game/units/unit.ts';
import type { PlayerView } from '../../game/view.ts';
import { Fold } from '../kit/picks.tsx';
import { navigate } from '../platform/router.ts';
import { useSession } from '../session/context.ts';
import { PaperPick, UnitPick } from './partyPicks.tsx';
import { hasAttacked } from './shots.ts';

interface AttackersProps {
  player: PlayerView;
  title: string;
  /** The attack takes this screen's place, so that Back does not lead through every result. */
  replace?: boolean;
  /** Ignores taps. */
  held?: boolean;
}

/** A player's units: first those that have still to attack, each one tap from doing so. */
export function Attackers({ player, title, replace, held }: AttackersProps): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const units = standing(view, player.force);
  if (units.length === 0 && player.onPaper === 0) return null;
  const begin = (start: string): void => {
    if (!held) navigate(session.path(`attack/${start}`), { replace });
  };
  const isSpent = (unit: Unit): boolean => hasAttacked(session, unit.id) || cannotAttack(view, unit);
  const row = (unit: Unit): JSX.Element => (
    <UnitPick key={unit.id} unit={unit} onPick={() => begin(`from/${unit.id}`)} />
  );
  const ready = units.filter((unit) => !isSpent(unit));
  const rest = units.filter(isSpent);
  return (
    <section class="attack-group" aria-label={title} aria-disabled={held || undefined}>
      <h2 class="row">
        <bdi class="grow">{title}</bdi>
        {units.length > 0 && (
          <span class="hint">{ready.length > 0 ? `${ready.length} to go` : 'All done'}</span>
        )}
      </h2>
      {ready.map(row)}
      {player.onPaper > 0 && (
        <PaperPick title="Attack with a paper unit" onPick={() => begin(`paper/${player.id}`)} />
      )}
      {rest.length > 0 && <Fold title={`Attacked, or unable to: ${rest.length}`}>{rest.map(row)}</Fold>}
    </section>
  );
}
