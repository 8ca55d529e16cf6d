import type { JSX } from 'preact';
import { list } from '../../../../common/words.ts';
import { tokensOf } from '../../../../game/abilities/initiative.ts';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { OPTIONAL_RULES } from '../../../parts/evenings.ts';
import { useSettings } from '../../../parts/settings.tsx';

/** The switch for Initiative bonuses. It is offered only where some side's cards would earn one. */
export function BonusOption(): JSX.Element | null {
  const { view, who } = useSession();
  const [{ initiativeBonuses = false }, set] = useSettings();
  const earned = view.sides.flatMap((side) => {
    const { length } = tokensOf(view, side);
    return length > 0 ? `+${length} for ${side.name}` : [];
  });
  if (earned.length === 0 && !initiativeBonuses) return null;
  return (
    <div class="panel">
      <Toggle
        label={OPTIONAL_RULES.initiativeBonuses.label}
        hint={`An optional rule for MHQ and RCN: ${list(earned) || 'no side has earned one'}.`}
        on={initiativeBonuses}
        disabled={!maySend(who, 'setSettings')}
        onChange={(on) => set({ initiativeBonuses: on })}
      />
    </div>
  );
}
