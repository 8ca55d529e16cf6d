import type { JSX } from 'preact';
import { describeOwed, type OwedHit } from '../../../../game/damage/owed.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { combatantOf } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import { type Harm, resolveOwedRolls } from '../../../../rules/damage/resolve.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { progressOf, type Resolve } from '../../../parts/dice/rollSteps.ts';
import { Steps } from '../../../parts/dice/Steps.tsx';
import { type DamageDraft, keepDraft } from '../drafts/draft.ts';
import { damageSubmission } from '../drafts/submission.ts';
import { UnitPick } from '../targets/partyPicks.tsx';
import { RollDock } from './RollDock.tsx';

interface OwedRollsProps {
  draft: DamageDraft;
  hit: OwedHit;
  unit: Unit;
}

/** The rolls of a hit whose damage the game has marked already. */
export function OwedRolls({ draft, hit, unit }: OwedRollsProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const resolve: Resolve<Harm> = (dice) =>
    resolveOwedRolls(combatantOf(unit), hit, view.settings.rules, dice);
  const rolled = progressOf(resolve, [...hit.rolls, ...draft.rolls]);
  const last = draft.rolls.at(-1);
  const takeBack = (): void =>
    last &&
    keepDraft(session, {
      ...draft,
      rolls: draft.rolls.slice(0, -1),
      takenBack: [...(draft.takenBack ?? []), last].slice(-LIMITS.rolls),
    });
  return (
    <>
      <UnitPick unit={unit} />
      <p>
        {hit.attacker ? `The hit by ${hit.attacker.label}` : 'The damage'} is marked, and needs{' '}
        {describeOwed(hit)}.
      </p>
      <Steps steps={rolled.steps} />
      {last && (
        <Button icon="undo" onClick={takeBack}>
          Take back the {last.total}
        </Button>
      )}
      <RollDock
        draft={draft}
        earlier={hit.rolls}
        resolve={resolve}
        rolled={rolled}
        toSubmission={(done, harm, steps) => damageSubmission(view, done, harm, steps)}
        action="Finish the hit"
      />
    </>
  );
}
