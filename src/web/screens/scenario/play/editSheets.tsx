/** Changing the scenario of a game that has been made. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import { isShown } from '../../../../game/engine/audience.ts';
import { idsOf, objectiveData, objectiveFor, plainRole, planFor } from '../../../../game/scenario/data.ts';
import { checkScenario } from '../../../../game/scenario/file.ts';
import type { ObjectiveData, Scenario } from '../../../../game/scenario/schemas.ts';
import type { ObjectiveView } from '../../../../game/scenario/view.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Problem } from '../../../kit/forms/fields.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSeenView, useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';
import { briefOfGame, briefOfScenario } from '../brief/brief.ts';
import { NEW_OBJECTIVE, ObjectiveSheet } from '../editor/ObjectiveSheet.tsx';
import { RoleFields, TitleFields, VictoryFields } from '../editor/planFields.tsx';

/** Whether this device is shown a side's briefing and secret objectives. */
export function seesInto({ who, seating }: Session, sideId: string): boolean {
  return isShown(who, seating.you?.showAll ?? false, sideId);
}

/** Without `objective`, it adds one. */
export function GameObjectiveSheet({
  objective,
  onClose,
}: Closable & { objective?: ObjectiveView }): JSX.Element {
  const session = useSession();
  // The form counts the pieces and the sides, so it goes by the game as it was when it opened.
  const seen = useSeenView();
  const ids = idsOf(seen);
  const save = async (data: ObjectiveData): Promise<boolean> => {
    const sent = objectiveFor(ids, data);
    if (!sent) return false;
    return objective
      ? session.submit({ type: 'editObjective', objectiveId: objective.id, objective: sent }, seen)
      : session.submit({ type: 'addObjective', objective: sent });
  };
  const remove = async (objectiveId: string): Promise<boolean> =>
    (await confirm({ title: 'Remove this objective?', action: 'Remove it and its points' })) &&
    session.submit({ type: 'removeObjective', objectiveId });
  return (
    <ObjectiveSheet
      brief={briefOfGame(seen)}
      entry={objective ? objectiveData(ids, objective) : NEW_OBJECTIVE}
      fixed={objective !== undefined}
      onSave={save}
      onRemove={objective && (() => remove(objective.id))}
      onClose={onClose}
    />
  );
}

export function PlanSheet({ onClose }: Closable): JSX.Element {
  const session = useSession();
  const seen = useSeenView();
  const finish = useFinishIfAccepted(onClose);
  const [edited, setEdited] = useState<Scenario>();
  const [problem, setProblem] = useState<string>();
  const scenario = edited ?? {
    title: seen.settings.name,
    sides: [...seen.sides.keys()].map(plainRole),
    ...briefOfGame(seen).scenario,
    objectives: [],
  };
  const editing = { scenario, onChange: setEdited };
  const brief = briefOfScenario(scenario, seen.sides);
  const save = async (): Promise<void> => {
    const checked = checkScenario(scenario);
    if (checked instanceof Refusal) return setProblem(checked.message);
    const plan = planFor(idsOf(seen), checked);
    if (!plan) return;
    const roles = Object.entries(plan.roles).map(([sideId, role]) => [
      sideId,
      seesInto(session, sideId) ? role : { ...role, briefing: undefined },
    ]);
    await finish({ type: 'setPlan', ...plan, roles: Object.fromEntries(roles) });
  };
  return (
    <Sheet title="Sides and victory" onClose={onClose}>
      <AskBeforeLeaving unsaved={edited !== undefined} />
      <TitleFields {...editing} />
      {seen.sides.map(({ id }, index) => (
        <RoleFields key={id} {...editing} brief={brief} index={index} sealed={!seesInto(session, id)} />
      ))}
      <VictoryFields {...editing} />
      <Problem text={problem} />
      <Button kind="primary" onClick={save}>
        Save
      </Button>
    </Sheet>
  );
}
