import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { scenarioOf } from '../../../../game/scenario/data.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Form, Problem } from '../../../kit/forms/fields.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSeenView, useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { allPieces } from '../../../parts/field/selectors.ts';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { RoundLimit } from '../../../parts/settings.tsx';
import { goBack } from '../../../platform/router.ts';
import { stored } from '../../../platform/storage.ts';
import { readScenarios, type SavedScenario, without, withScenario } from '../library/saved.ts';

const storedScenarios = stored<unknown>('scenarios', []);

/** The notes as they are being typed. Undefined while they are the game's own. */
interface TypedNotes {
  typed: string | undefined;
  setTyped: (notes: string | undefined) => void;
}

function excessOf(notes = ''): number {
  return notes.trim().length - LIMITS.notesLength;
}

function Notes({ typed, setTyped }: TypedNotes): JSX.Element {
  const session = useSession();
  const id = useId();
  const seen = useSeenView(typed !== undefined);
  const excess = excessOf(typed);
  const save = async (): Promise<void> => {
    if (excess <= 0 && (await session.submit({ type: 'editScenario', notes: typed }, seen)))
      setTyped(undefined);
  };
  return (
    <Form onSubmit={save}>
      <AskBeforeLeaving unsaved={typed !== undefined && typed.trim() !== session.view.field.notes} />
      <div class="field">
        <label for={id} class="field-label">
          Notes, for every player to read
        </label>
        <textarea
          id={id}
          class="input"
          dir="auto"
          rows={6}
          value={typed ?? session.view.field.notes}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Problem text={excess > 0 ? `The notes are ${count(excess, 'character')} too long.` : null} />
      </div>
      {typed !== undefined && (
        <Button kind="primary" submit>
          Save the notes
        </Button>
      )}
    </Form>
  );
}

function SavedScenarios({ typed, setTyped }: TypedNotes): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [naming, setNaming] = useState(false);
  const { scenarios, unreadable } = readScenarios(storedScenarios.value);
  const save = async (name: string): Promise<void> => {
    const taken = scenarios.some((saved) => saved.name === name);
    if (taken && !(await confirm({ title: `Replace ${name}?`, action: 'Replace it' }))) return;
    const scenario = { ...scenarioOf(view), notes: typed?.trim() ?? view.field.notes };
    if (!storedScenarios.set(withScenario(storedScenarios.value, name, scenario)))
      toast('This browser would not save the scenario, so it lasts only until this page closes.');
  };
  const layOut = async ({ name, scenario }: SavedScenario): Promise<void> => {
    const question = {
      title: `Lay out ${name}?`,
      detail: "It replaces this game's terrain, objectives, weather, notes and round limit.",
      action: 'Replace them',
    };
    const bare = allPieces(view).length === 0 && (typed ?? view.field.notes) === '';
    if (!(bare || (await confirm(question))) || !(await session.send({ type: 'loadScenario', scenario })))
      return;
    setTyped(undefined);
    goBack(session.path('field'));
  };
  const forget = async (name: string): Promise<void> => {
    if (await confirm({ title: `Delete ${name}?`, action: 'Delete it' }))
      storedScenarios.set(without(storedScenarios.value, name));
  };
  return (
    <section class="panel stack" aria-label="Saved scenarios">
      <h2>Saved on this device</h2>
      {scenarios.map((saved) => (
        <div key={saved.name} class="row">
          <TwoLines title={<bdi>{saved.name}</bdi>} hint={count(saved.scenario.pieces.length, 'piece')} />
          {maySend(who, 'loadScenario') && (
            <Button label={`Lay out ${saved.name}`} onClick={() => layOut(saved)}>
              Lay out
            </Button>
          )}
          <Button
            kind="quiet"
            icon="close"
            label={`Delete ${saved.name}`}
            onClick={() => forget(saved.name)}
          />
        </div>
      ))}
      {unreadable > 0 && <p class="hint">This version cannot open {count(unreadable, 'other scenario')}.</p>}
      <Button icon="download" disabled={excessOf(typed) > 0} onClick={() => setNaming(true)}>
        Save this scenario
      </Button>
      <p class="hint">
        It keeps the pieces as they were before any damage, the weather, the notes and the round limit.
      </p>
      {naming && (
        <NameSheet
          title="Save this scenario"
          name={view.settings.name}
          onSave={save}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}

export function ScenarioScreen(): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <div class="columns">
      <fieldset class="panel stack" disabled={!maySend(useSession().who, 'editScenario')}>
        <Notes typed={typed} setTyped={setTyped} />
        <RoundLimit />
      </fieldset>
      <SavedScenarios typed={typed} setTyped={setTyped} />
    </div>
  );
}
