import type { JSX } from 'preact';
import type { Roll } from '../../../../game/damage/rolls.ts';
import { type FireOverrides, fireProcedure, labelOf } from '../../../../game/field/fires.ts';
import { type RollDue, type RollPurpose, withChance } from '../../../../rules/dice.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { useSession } from '../../../link/context.ts';
import { type Dice, onTwoDice } from '../../../parts/dice/dice.ts';
import { RollPrompt } from '../../../parts/dice/RollPrompt.tsx';
import { RollsSoFar } from '../../../parts/dice/RollsSoFar.tsx';
import { progressOf } from '../../../parts/dice/rollSteps.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { stored } from '../../../platform/storage.ts';

/** What this device has entered of an End Phase. It is kept, so that a reload loses nothing. */
interface Entered {
  round: number;
  rolls: Roll[];
  takenBack?: Roll[];
  overrides: FireOverrides;
}

function isOverridable(purpose: RollPurpose): purpose is keyof FireOverrides {
  return purpose === 'firefighting' || purpose === 'dissipation' || purpose === 'spread';
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The rolls that are due, one by one or all at once. The last of them sends the End Phase. */
export function FireRolls(): JSX.Element {
  const session = useSession();
  const { view, code, outbox } = session;
  const { round } = view;
  const kept = stored<Entered | null>(`fireRolls.${code}`, null);
  const begun = kept.value?.round === round ? kept.value : undefined;
  const entered: Entered = begun ?? { round, rolls: [], overrides: {} };
  const { overrides, takenBack } = entered;
  const about = (text: string, subject: string | undefined): string =>
    subject ? `${labelOf(view, subject)}: ${text}` : text;
  const resolve = fireProcedure(view, overrides);
  const rolled = progressOf(resolve, entered.rolls, ({ text, subject }) => about(text, subject));
  const { progress, used } = rolled;
  const due = progress.allowed && !progress.done ? progress.roll : undefined;
  const held = useHeld(`${Boolean(begun)} ${used.length} ${due?.subject}`, ROLL_HOLD_MS);
  if (outbox.pending('settleFires').length > 0) return <p role="status">Sending…</p>;

  const settle = async (rolls: Roll[], rollRest: boolean): Promise<void> => {
    if (await session.send({ type: 'settleFires', round, rolls, takenBack, overrides, rollRest }))
      kept.set(null);
  };
  const enter = ({ purpose, subject }: RollDue, dice: Dice): void => {
    const rolls = [...used, { purpose, subject, ...dice }];
    const after = progressOf(resolve, rolls).progress;
    kept.set({ ...entered, rolls });
    if (after.allowed && after.done) void settle(rolls, false);
  };
  const rollRest = (
    <Button
      kind={begun && due ? undefined : 'primary'}
      held={held}
      onClick={() => settle(used, due !== undefined)}
    >
      {!due ? 'Work it out' : used.length > 0 ? 'Roll the rest' : 'Roll them all'}
    </Button>
  );
  if (!begun) {
    return (
      <>
        {rollRest}
        {due && <Button onClick={() => void kept.set(entered)}>Enter my own dice</Button>}
      </>
    );
  }

  // The working of a roll comes only in the note after it, so the procedure is run one roll ahead with any total.
  const ahead = due && resolve([...used.map(({ total }) => total), due.dice]);
  const working =
    progress.allowed && ahead?.allowed ? ahead.notes[progress.notes.length]?.working : undefined;
  const override = (total: number | undefined): void => {
    if (!due?.subject || !isOverridable(due.purpose)) return;
    const { [due.subject]: _, ...others } = overrides[due.purpose] ?? {};
    const numbers = total === undefined ? others : { ...others, [due.subject]: onTwoDice(total) };
    kept.set({ ...entered, overrides: { ...overrides, [due.purpose]: numbers } });
  };
  return (
    <div ref={reveal} class="stack">
      {due && (
        <RollPrompt
          {...due}
          title={about(due.label, due.subject)}
          held={held}
          onRoll={(dice) => enter(due, dice)}
        />
      )}
      {due && working && isOverridable(due.purpose) && (
        <WorkingDisplay small label={due.label} value={withChance(working)} onOverride={override} />
      )}
      {rollRest}
      <RollsSoFar
        rolled={rolled}
        takenBack={takenBack}
        onTakeBack={(change) => kept.set({ ...entered, ...change })}
      />
    </div>
  );
}
