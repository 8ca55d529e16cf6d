/** A lance gets its formation's bonus whether or not it qualifies, so the whole table is told when it does not. */

import type { JSX } from 'preact';
import type { Lance as SavedLance } from '../../../../forces/force.ts';
import { checkLance, lanceTitle } from '../../../../forces/formations.ts';
import { formationUnits } from '../../../../game/pilots/bonus.ts';
import { type Lance, organisationOf } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { undamaged } from '../../../../rules/card/condition.ts';
import { useSession } from '../../../link/context.ts';
import { missingSentences } from '../../forces/formationWording.ts';

/** A formation's requirements go by undamaged cards. */
export function asSaved(view: View, lance: Lance): SavedLance {
  const units = formationUnits(view, lance)
    .filter(({ cameAsWreck }) => !cameAsWreck)
    .map(({ card, commander }) => ({
      card,
      commander,
      condition: undamaged(),
    }));
  return { name: lance.name, units, ...organisationOf(lance) };
}

/** With `owner` it names the lance, and leaves what is missing to the Units tab. */
export function Unqualified({ lance, owner }: { lance: Lance; owner?: string }): JSX.Element | null {
  const { view } = useSession();
  if (!lance.formation) return null;
  const saved = asSaved(view, lance);
  const check = checkLance(saved);
  if (!check?.missing.length) return null;
  if (owner)
    return (
      <p class="problem">{`${owner}'s ${lance.name} does not qualify for its formation, ${lanceTitle(saved)}.`}</p>
    );
  return (
    <p class="hint">
      <span class="problem">It does not qualify.</span> {missingSentences(check).join(' ')}
    </p>
  );
}
