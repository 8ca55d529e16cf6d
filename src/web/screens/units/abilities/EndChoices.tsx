import type { JSX } from 'preact';
import { choosesHeat, choosesStealth, owesEngineRoll } from '../../../../game/abilities/endPhase.ts';
import { allPlayers } from '../../../../game/engine/lookup.ts';
import { survivors } from '../../../../game/units/status.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { ENGINE_EXPLODES_ON } from '../../../../rules/unit/heat.ts';
import { useHeld } from '../../../kit/buttons/useHeld.ts';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { DicePad } from '../../../parts/dice/DicePad.tsx';
import type { Owed } from '../../../parts/turns/owed.tsx';
import { heatLabel } from '../../../parts/units/wording.ts';
import { StealthSwitch } from './StealthSwitch.tsx';

function owing({ view, outbox }: Session, units: readonly Unit[]): Unit[] {
  const sentIds = outbox.pending('rollEngine').map(({ unitId }) => unitId);
  return view.phase === 'end'
    ? units.filter((unit) => owesEngineRoll(view, unit) && !sentIds.includes(unit.id))
    : [];
}

/** For the questions before I'm ready, Next round and End game: those of some players, or else everyone's. */
export function enginesOwed(session: Session, playerIds?: readonly string[]): Owed[] {
  const players = allPlayers(session.view).filter(({ id }) => !playerIds || playerIds.includes(id));
  const units = players.flatMap(({ force }) => survivors(session.view, force));
  return owing(session, units).map((unit) => ({
    text: `${unitLabel(unit)}: the roll for its damaged engine is still to make.`,
    label: 'Roll for the engine',
    title: 'An engine roll is still to make',
    path: session.path(`units/${unit.id}`),
  }));
}

/** The rolls and choices that these cards leave to their player in the End Phase. */
export function EndChoices({ units }: { units: readonly Unit[] }): JSX.Element | null {
  const session = useSession();
  const { view, outbox } = session;
  const { round } = view;
  const [rolling] = owing(session, units);
  const held = useHeld(rolling?.id ?? '');
  const rolled = units.filter(({ id }) => view.engineRolls[id]);
  const choosing = view.phase === 'end' ? units.filter((unit) => choosesHeat(view, unit)) : [];
  const switching = view.phase === 'end' ? units.filter((unit) => choosesStealth(view, unit)) : [];
  if (!rolling && rolled.length + choosing.length + switching.length === 0) return null;
  return (
    <section class="panel stack tight" aria-label="Rolls and choices">
      {rolling && (
        <>
          <h2>
            <bdi>{unitLabel(rolling)}</bdi> fired on a damaged engine
          </h2>
          <p class="hint">Roll 2D6. On {ENGINE_EXPLODES_ON} it explodes.</p>
          <DicePad
            label={`Engine roll for ${unitLabel(rolling)}`}
            held={held}
            onEnter={(dice) => session.send({ type: 'rollEngine', round, unitId: rolling.id, dice })}
          />
        </>
      )}
      {rolled.map((unit) => (
        <p key={unit.id} role="status">
          <bdi>{unitLabel(unit)}</bdi> rolled {view.engineRolls[unit.id]}: its engine{' '}
          {view.engineRolls[unit.id] === ENGINE_EXPLODES_ON ? 'explodes' : 'holds'}.
        </p>
      ))}
      {choosing.map((unit) => (
        <Toggle
          key={unit.id}
          label={`${unitLabel(unit)} runs hot`}
          hint={`It may take 1 more heat for its TSM. Its heat is ${heatLabel(unit.condition.heat, unit)}.`}
          on={
            outbox.pending('runHot').findLast(({ unitId }) => unitId === unit.id)?.on ?? Boolean(unit.runsHot)
          }
          onChange={(on) => session.send({ type: 'runHot', round, unitId: unit.id, on })}
        />
      ))}
      {switching.map((unit) => (
        <StealthSwitch key={unit.id} unit={unit} />
      ))}
    </section>
  );
}
