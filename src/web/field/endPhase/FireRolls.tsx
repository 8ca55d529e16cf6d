import type { JSX } from 'preact';
import type { Roll } from '../../../game/damage/rolls.ts';
import { type FireOverrides, fireProcedure, labelOf } from '../../../game/field/fires.ts';
import { chanceOf, type RollDue, type RollPurpose } from '../../../rules/dice.ts';
import { RollsSoFar } from '../../combat/RollsSoFar.tsx';
import { storyOf } from '../../combat/story.ts';
import { Button } from '../../kit/Button.tsx';
import { type Dice, onTwoDice } from '../../kit/dice.ts';
import { RollPrompt } from '../../kit/RollPrompt.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../kit/useHeld.ts';
import { WorkingDisplay } from '../../kit/WorkingDisplay.tsx';
import { stored } from '../../platform/storage.ts';
import { useSession } from '../../session/context.ts';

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
  const shelf = stored<Entered | null>(`fireRolls.${code}`, null);
  const begun = shelf.value?.round === round ? shelf.value : undefined;
  const entered: Entered = begun ?? { round, rolls: [], overrides: {} };
  const { overrides, takenBack } = entered;
  const about = (text: string, subject: string | undefined): string =>
    subject ? `${labelOf(view, subject)}: ${text}` : text;
  const procedure = fireProcedure(view, overrides);
  const resolve: typeof procedure = (dice) => {
    const sofar = procedure(dice);
    if (!sofar.allowed) return sofar;
    return {
      ...sofar,
      notes: sofar.notes.map((note) => ({ ...note, text: about(note.text, note.subject) })),
    };
  };
  const story = storyOf(resolve, entered.rolls);
  const { progress, used } = story;
  const due = progress.allowed && !progress.done ? progress.roll : undefined;
  const held = useHeld(`${Boolean(begun)} ${used.length} ${due?.subject}`, ROLL_HOLD_MS);
  if (outbox.pending('settleFires').length > 0) return <p role="status">Sending…</p>;

  const settle = async (rolls: Roll[], rollRest: boolean): Promise<void> => {
    if (await session.send({ type: 'settleFires', round, rolls, takenBack, overrides, rollRest }))
      shelf.set(null);
  };
  const enter = ({ purpose, subject }: RollDue, dice: Dice): void => {
    const rolls = [...used, { purpose, subject, ...dice }];
    const after = storyOf(resolve, rolls).progress;
    shelf.set({ ...entered, rolls });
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
        {due && <Button onClick={() => void shelf.set(entered)}>Enter my own dice</Button>}
      </>
    );
  }

  // A roll's working is in the note that follows it, whatever the dice show.
  const ahead = due && resolve([...used.map(({ total }) => total), due.dice]);
  const working =
    progress.allowed && ahead?.allowed ? ahead.notes[progress.notes.length]?.working : undefined;
  const override = (total: number | undefined): void => {
    if (!due?.subject || !isOverridable(due.purpose)) return;
    const { [due.subject]: _, ...others } = overrides[due.purpose] ?? {};
    const numbers = total === undefined ? others : { ...others, [due.subject]: onTwoDice(total) };
    shelf.set({ ...entered, overrides: { ...overrides, [due.purpose]: numbers } });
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
        <WorkingDisplay
          small
          label={due.label}
          value={{ allowed: true, ...working, chance: chanceOf(working.total) }}
          onOverride={override}
        />
      )}
      {rollRest}
      <RollsSoFar
        story={story}
        takenBack={takenBack}
        onTakeBack={(change) => shelf.set({ ...entered, ...change })}
      />
    </div>
  );
}
