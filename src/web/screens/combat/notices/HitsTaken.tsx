import type { JSX } from 'preact';
import { unitOfParty } from '../../../../game/combat/shot.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { UnitPick } from '../targets/partyPicks.tsx';
import { myNotices } from './notices.ts';

const TITLE = 'Hits on your units';

/** This device's cards that have been hit in this round, the latest first, and by whom. */
export function HitsTaken({ folded }: { folded: boolean }): JSX.Element | null {
  const session = useSession();
  const hits = myNotices(session);
  const unitIds = new Set(hits.flatMap(({ unitId }) => unitId ?? []));
  const units = [...unitIds].flatMap((unitId) => unitOfParty(session.view, { unitId }) ?? []);
  if (units.length === 0) return null;
  const rows = units.map((unit) => (
    <UnitPick key={unit.id} unit={unit}>
      <ul class="hits-taken">
        {hits
          .filter(({ unitId }) => unitId === unit.id)
          .map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
      </ul>
    </UnitPick>
  ));
  return folded ? (
    <Fold title={`${TITLE}:`} note={units.map(({ tag }) => tag).join(', ')}>
      <div class="attack-group">{rows}</div>
    </Fold>
  ) : (
    <section class="attack-group" aria-label={TITLE} aria-live="polite">
      <h2>{TITLE}</h2>
      {rows}
    </section>
  );
}
