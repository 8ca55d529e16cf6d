import type { JSX } from 'preact';
import { type DamageValue, MINIMAL } from '../../../rules/card/damage.ts';
import { FIRE_NOTES } from '../../../rules/fire/field.ts';
import { SMOKE, SMOKE_DENSITIES, smokeRound } from '../../../rules/fire/smoke.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Scale } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import type { Closable } from '../../kit/overlays/Sheet.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../link/context.ts';

interface SmokeRoundProps extends Closable {
  /** The card that gives up its attack for it. */
  unitId?: string;
  onSent?: () => void;
}

export function SmokeRound({ unitId, onClose, onSent = onClose }: SmokeRoundProps): JSX.Element {
  const finish = useFinish(onSent);
  return (
    <Sheet title="Smoke round" onClose={onClose}>
      <Scale<DamageValue>
        label="The launcher's damage"
        values={[MINIMAL, ...span(1, 4)]}
        format={(damage) => (
          <span>
            {damage === 4 ? '4+' : damage} <small>{smokeRound('', damage).density}</small>
          </span>
        )}
        value={null}
        onChange={(launcherDamage) => finish({ type: 'placeSmoke', launcherDamage, unitId })}
      />
      <p class="hint">{FIRE_NOTES.rows.smokeRounds}</p>
    </Sheet>
  );
}

export function CloudSheet({ cloudId, onClose }: Closable & { cloudId: string }): JSX.Element | null {
  const cloud = useSession().view.field.clouds[cloudId];
  const finish = useFinish(onClose);
  if (!cloud) return null;
  return (
    <Sheet title={cloud.label} onClose={onClose}>
      <Scale
        label="Set it by hand"
        values={SMOKE_DENSITIES}
        format={(density) => SMOKE.rows[density].label}
        value={cloud.density}
        onChange={(density) => finish({ type: 'editCloud', cloudId, density })}
      />
      <Button kind="danger" onClick={() => finish({ type: 'removeFromField', itemId: cloudId })}>
        Take it off the field
      </Button>
    </Sheet>
  );
}
