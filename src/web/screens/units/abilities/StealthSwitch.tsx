import type { JSX } from 'preact';
import { isStealthSwitchedOn, stealthSwitchWaits } from '../../../../game/networks/networks.ts';
import { statusNow } from '../../../../game/units/status.ts';
import { findUnit, type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { hasStealthSwitch } from '../../../../rules/unit/jamming.ts';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';

/** It shows how the STL will be once any switch has taken effect. */
export function StealthSwitch({ unit }: { unit: Unit }): JSX.Element | null {
  const session = useSession();
  const { view, outbox } = session;
  if (!hasStealthSwitch(unit.card) || statusNow(unit, view.settings.rules).destroyed) return null;
  const unsent = outbox.pending('switchStealth').findLast(({ unitId }) => unitId === unit.id);
  const place = findUnit(view, unit.id);
  const waits = place && stealthSwitchWaits(view.phase, place.lance);
  return (
    <Toggle
      label={`STL of ${unitLabel(unit)}`}
      hint={`${waits ? 'For the next round. ' : ''}While it is on, it jams its own C3, probe and ECM.`}
      on={unsent?.on ?? isStealthSwitchedOn(unit)}
      onChange={(on) => session.send({ type: 'switchStealth', unitId: unit.id, on })}
    />
  );
}
