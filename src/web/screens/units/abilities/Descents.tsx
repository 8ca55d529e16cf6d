/** The End Phase of units in flight: the Control Rolls that they owe, and what came of those. */

import type { JSX } from 'preact';
import { type DescentOwed, descentsOwed } from '../../../../game/aerospace/descents.ts';
import { ownRerolls } from '../../../../game/pilots/uses.ts';
import { altitudeOf } from '../../../../game/units/flight.ts';
import { combatantOf } from '../../../../game/units/status.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { controlNumber, describeDescent, resolveDescent } from '../../../../rules/aerospace/control.ts';
import { withChance } from '../../../../rules/dice.ts';
import { ALTITUDES, ASSUMED_ALTITUDE, lowerBy } from '../../../../rules/unit/altitude.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { override } from '../../../../rules/working.ts';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { type ControlEntry, ControlRolls } from '../../../parts/dice/ControlRolls.tsx';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import type { Owed } from '../../../parts/turns/owed.tsx';
import { stored } from '../../../platform/storage.ts';

/** A Control Roll that has been begun, and its number if the table has set that. */
interface Begun {
  round: number;
  entry?: ControlEntry;
  set?: number;
}

/** What this device has entered of a unit's roll in this round. It is kept until the roll is sent. */
function useBegun(unitId: string): [Begun, (changed: Omit<Begun, 'round'> | undefined) => void] {
  const { code, view } = useSession();
  const { round } = view;
  const kept = stored<Record<string, Begun>>(`controlRolls.${code}`, {});
  const { [unitId]: begun = { round }, ...others } = Object.fromEntries(
    Object.entries(kept.value).filter(([, each]) => each.round === round),
  );
  return [begun, (changed) => kept.set(changed ? { ...others, [unitId]: { ...begun, ...changed } } : others)];
}

function unsent({ view, outbox }: Session): DescentOwed[] {
  const sentIds = outbox.pending('controlRoll').map(({ unitId }) => unitId);
  return descentsOwed(view).filter(({ unit }) => !sentIds.includes(unit.id));
}

/** For the questions before I'm ready, Next round and End game: those of some players, or else everyone's. */
export function controlRollsOwed(session: Session, playerIds?: readonly string[]): Owed[] {
  return unsent(session)
    .filter(({ playerId }) => !playerIds || playerIds.includes(playerId))
    .map(({ unit, cause }) => ({
      text: `${unitLabel(unit)}: ${cause === 'falling' ? 'it has no power, and loses height' : 'its Control Roll is still to make'}.`,
      label: cause === 'falling' ? 'Mark the fall' : 'Make the Control Roll',
      title: 'A unit in flight is not settled',
      path: session.path(`units/${unit.id}`),
    }));
}

function Owing({ unit, cause }: DescentOwed): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { round, settings } = view;
  const unitId = unit.id;
  const [{ entry, set }, keep] = useBegun(unitId);
  const from = altitudeOf(unit) ?? ASSUMED_ALTITUDE;
  const failure = describeDescent({ from, to: lowerBy(from, 1) });
  const number = override(controlNumber(factsOf(combatantOf(unit), settings.rules), 'endPhase'), set);
  return (
    <>
      <h2>
        <bdi>{unitLabel(unit)}</bdi> {cause === 'falling' ? 'has no power' : 'was damaged in flight'}
      </h2>
      {cause !== 'falling' && (
        <WorkingDisplay
          small
          label="Control Roll"
          value={withChance(number)}
          onOverride={(total) => keep({ set: total })}
        />
      )}
      <p class="hint">
        {cause === 'falling' ? `It ${failure}.` : `If it fails, it ${failure}.`}
        {!altitudeOf(unit) &&
          ` No altitude is marked, so this is for ${ALTITUDES.rows[from].label}. Correct the move on its card first if that is wrong.`}
      </p>
      <ControlRolls
        resolve={(dice) => resolveDescent(combatantOf(unit), cause, settings.rules, dice, set)}
        rerolls={{ target: ownRerolls(view, { unitId }) }}
        value={entry}
        onChange={(changed) => keep({ entry: changed })}
        onDone={({ rolls, takenBack, lucky }) => {
          const dice = { rolls, takenBack, lucky: lucky.target };
          void session.send({ type: 'controlRoll', round, unitId, override: set, ...dice });
          keep(undefined);
        }}
      />
    </>
  );
}

export function Descents({ units }: { units: readonly Unit[] }): JSX.Element | null {
  const owed = unsent(useSession()).find(({ unit }) => units.some(({ id }) => id === unit.id));
  const settled = units.flatMap((unit) => (unit.descent ? { unit, descent: unit.descent } : []));
  if (!owed && settled.length === 0) return null;
  return (
    <section class="panel stack tight" aria-label="Control Rolls">
      {owed && <Owing key={owed.unit.id} {...owed} />}
      {settled.map(({ unit, descent }) => (
        <p key={unit.id} role="status">
          <bdi>{unitLabel(unit)}</bdi> {describeDescent(descent)}.
        </p>
      ))}
    </section>
  );
}
