import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { idsOf, objectiveData, scenarioOf } from '../../../../game/scenario/data.ts';
import type { Scenario } from '../../../../game/scenario/schemas.ts';
import type { ObjectiveView } from '../../../../game/scenario/view.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Form } from '../../../kit/forms/fields.tsx';
import { TextArea } from '../../../kit/forms/TextArea.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSeenView, useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { allPieces } from '../../../parts/field/selectors.ts';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { RoundLimit } from '../../../parts/settings.tsx';
import { goBack } from '../../../platform/router.ts';
import { ObjectiveLines } from '../brief/Briefing.tsx';
import { briefOfGame } from '../brief/brief.ts';
import { blurbOf } from '../brief/wording.ts';
import { EntryRow } from '../editor/controls.tsx';
import { excessProblem } from '../editor/editing.ts';
import { Casting, PickSheet, titled } from '../library/choosing.tsx';
import { deleteScenario, savedScenarios, saveScenario, unreadableText } from '../library/library.ts';
import { ShareScenario } from '../library/ShareScenario.tsx';
import { GameObjectiveSheet, PlanSheet, seesInto } from './editSheets.tsx';

/** The notes as they are being typed. Undefined while they are the game's own. */
interface TypedNotes {
  typed: string | undefined;
  setTyped: (notes: string | undefined) => void;
}

function Notes({ typed, setTyped }: TypedNotes): JSX.Element {
  const session = useSession();
  const seen = useSeenView(typed !== undefined);
  const problem = excessProblem(typed, LIMITS.notesLength);
  const save = async (): Promise<void> => {
    if (!problem && (await session.submit({ type: 'editScenario', notes: typed }, seen))) setTyped(undefined);
  };
  return (
    <Form onSubmit={save}>
      <AskBeforeLeaving unsaved={typed !== undefined && typed.trim() !== session.view.field.notes} />
      <TextArea
        label="Notes, for every player to read"
        rows={6}
        value={typed ?? session.view.field.notes}
        problem={problem}
        onInput={setTyped}
      />
      {typed !== undefined && (
        <Button kind="primary" submit>
          Save the notes
        </Button>
      )}
    </Form>
  );
}

function Terms(): JSX.Element {
  const { view } = useSession();
  const [sheet, open] = useState<'plan' | { objective?: ObjectiveView }>();
  const close = (): void => open(undefined);
  const brief = briefOfGame(view);
  return (
    <section class="panel stack tight" aria-label="Ways to score">
      <h2>Ways to score</h2>
      <div class="menu">
        {view.scenario?.objectives.map((objective) => (
          <EntryRow key={objective.id} onOpen={() => open({ objective })}>
            <ObjectiveLines brief={brief} objective={objectiveData(idsOf(view), objective)} />
          </EntryRow>
        ))}
      </div>
      {view.phase !== 'over' && (
        <>
          <Button icon="plus" onClick={() => open({})}>
            Add a way to score
          </Button>
          <Button icon="edit" onClick={() => open('plan')}>
            Sides, arrivals and victory
          </Button>
        </>
      )}
      {sheet === 'plan' && <PlanSheet onClose={close} />}
      {typeof sheet === 'object' && <GameObjectiveSheet {...sheet} onClose={close} />}
    </section>
  );
}

function Library({ typed, setTyped }: TypedNotes): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [sheet, open] = useState<'name' | 'pick' | Scenario>();
  const close = (): void => open(undefined);
  const present = { ...scenarioOf(view), notes: typed?.trim() ?? view.field.notes };
  const mayLayOut = maySend(who, 'loadScenario') && view.phase !== 'over';
  const layOut = async (name: string, scenario: Scenario): Promise<void> => {
    const question = {
      title: `Lay out ${name}?`,
      detail:
        "It replaces this game's terrain, objectives and their points, weather, briefings and round limit.",
      action: 'Replace them',
    };
    const bare = allPieces(view).length === 0 && present.notes === '' && !view.scenario;
    if (!(bare || (await confirm(question))) || !(await session.send({ type: 'loadScenario', scenario })))
      return;
    setTyped(undefined);
    close();
    goBack(session.path('field'));
  };
  const unreadable = unreadableText();
  return (
    <section class="panel stack" aria-label="Saved scenarios">
      {mayLayOut && (
        <Button icon="flag" onClick={() => open('pick')}>
          Pick a scenario
        </Button>
      )}
      <h2>Saved on this device</h2>
      {savedScenarios().map(({ name, scenario }) => (
        <div key={name} class="row">
          <TwoLines title={<bdi>{name}</bdi>} hint={blurbOf(scenario)} />
          {mayLayOut && (
            <Button
              label={`Lay out ${name}`}
              onClick={() => (scenario.sides ? open(scenario) : layOut(name, scenario))}
            >
              Lay out
            </Button>
          )}
          <Button kind="quiet" icon="close" label={`Delete ${name}`} onClick={() => deleteScenario(name)} />
        </div>
      ))}
      {unreadable && <p class="hint">{unreadable}</p>}
      <div class="choices">
        <Button
          icon="download"
          disabled={Boolean(excessProblem(typed, LIMITS.notesLength))}
          onClick={() => open('name')}
        >
          Save this scenario
        </Button>
        <ShareScenario scenario={{ title: view.settings.name, ...present }} />
      </div>
      <p class="hint">
        It keeps the pieces as they were before any damage, and no score.
        {view.scenario &&
          !view.sides.every(({ id }) => seesInto(session, id)) &&
          " Other sides' briefings and secret objectives are left out."}
      </p>
      {sheet === 'name' && (
        <NameSheet
          title="Save this scenario"
          name={present.title ?? view.settings.name}
          onSave={(name) => saveScenario(name, present.title ? { ...present, title: name } : present)}
          onClose={close}
        />
      )}
      {sheet === 'pick' && <PickSheet onPick={open} onClose={close} />}
      {typeof sheet === 'object' && (
        <Sheet title={titled(sheet).title} onClose={close}>
          <p>{blurbOf(sheet)}</p>
          <Casting scenario={sheet} onChange={open} sides={view.sides} />
          <Button kind="primary" onClick={() => layOut(titled(sheet).title, sheet)}>
            Lay it out
          </Button>
        </Sheet>
      )}
    </section>
  );
}

export function ScenarioScreen(): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const mayEdit = maySend(useSession().who, 'editScenario');
  return (
    <div class="columns">
      <div class="stack">
        <fieldset class="panel stack" disabled={!mayEdit}>
          <Notes typed={typed} setTyped={setTyped} />
          <RoundLimit />
        </fieldset>
        {mayEdit && <Terms />}
      </div>
      <Library typed={typed} setTyped={setTyped} />
    </div>
  );
}
