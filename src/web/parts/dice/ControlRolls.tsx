import type { JSX } from 'preact';
import type { Roll } from '../../../game/damage/rolls.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { RerollOffer } from '../../../game/pilots/uses.ts';
import type { RollDue } from '../../../rules/dice.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../kit/buttons/useHeld.ts';
import type { Dice } from './dice.ts';
import { RollPrompt } from './RollPrompt.tsx';
import { progressOf, type Resolve } from './rollSteps.ts';

export type End = 'attacker' | 'target';

interface ControlDice {
  rolls: Roll[];
  takenBack: Roll[];
  /** The failed first rolls that Lucky made again. A roll that names no end is the target's. */
  lucky: Partial<Record<End, number>>;
}

/** What has been entered so far. Whoever asks for the rolls keeps it, so that a reload loses none. */
export interface ControlEntry extends ControlDice {
  /** It waits for a Lucky pilot to say whether it stands. */
  failed?: Roll;
}

const NO_DICE: ControlEntry = { rolls: [], takenBack: [], lucky: {} };

export interface KeptControl {
  value: ControlEntry | undefined;
  onChange: (entry: ControlEntry) => void;
}

interface ControlRollsProps<Outcome> extends KeptControl {
  resolve: Resolve<Outcome>;
  /** The rerolls that each end's pilot has. */
  rerolls: Partial<Record<End, readonly RerollOffer[]>>;
  /** By default, the roll's own label. */
  titleOf?: (end: End) => string;
  onDone: (made: ControlDice & { outcome: Outcome }) => void;
}

function endOf({ subject }: Pick<RollDue, 'subject'>): End {
  return subject === 'attacker' ? subject : 'target';
}

/** Asks for one Control Roll after another, and offers a Lucky pilot a second try at one that failed. */
export function ControlRolls<Outcome>({
  resolve,
  rerolls,
  titleOf,
  value = NO_DICE,
  onChange,
  onDone,
}: ControlRollsProps<Outcome>): JSX.Element | null {
  const { failed, ...made } = value;
  const { rolls, takenBack, lucky } = made;
  const { progress } = progressOf(resolve, rolls);
  const held = useHeld(`${rolls.length} ${failed?.total}`, ROLL_HOLD_MS);
  if (!progress.allowed) return null;
  if (progress.done) {
    return (
      <Button kind="primary" held={held} onClick={() => onDone({ ...made, outcome: progress.outcome })}>
        Mark it
      </Button>
    );
  }
  const due = progress.roll;
  const end = endOf(due);
  const luck =
    end in lucky ? undefined : rerolls[end]?.find(({ source, left }) => source === 'Lucky' && left !== 0);
  const keep = (roll: Roll): void => {
    const next = { ...made, rolls: [...rolls, roll] };
    const after = progressOf(resolve, next.rolls).progress;
    if (after.allowed && after.done) onDone({ ...next, outcome: after.outcome });
    else onChange(next);
  };
  const enter = (dice: Dice): void => {
    const roll = { purpose: due.purpose, subject: due.subject, ...dice };
    if (luck && roll.total < (due.needs ?? 0)) onChange({ ...made, failed: roll });
    else keep(roll);
  };
  const takeBack = (roll: Roll, left: Roll[]): JSX.Element => (
    <Button
      kind="quiet"
      icon="undo"
      held={held}
      onClick={() => onChange({ ...made, rolls: left, takenBack: [...takenBack, roll].slice(-LIMITS.rolls) })}
    >
      Take back the {roll.total}
    </Button>
  );
  if (failed) {
    const again = (): void => onChange({ ...made, lucky: { ...lucky, [end]: failed.total } });
    return (
      <>
        {takeBack(failed, rolls)}
        <h2>
          {titleOf && `${titleOf(end)}. `}A roll of {failed.total} fails
        </h2>
        <div class="choices">
          <Button held={held} onClick={again}>
            Lucky: roll again{luck?.left ? ` (${luck.left} left)` : ''}
          </Button>
          <Button held={held} onClick={() => keep(failed)}>
            Let it stand
          </Button>
        </div>
      </>
    );
  }
  const last = rolls.at(-1);
  return (
    <>
      {last && takeBack(last, rolls.slice(0, -1))}
      <RollPrompt {...due} title={titleOf?.(end)} held={held} onRoll={enter} />
    </>
  );
}
