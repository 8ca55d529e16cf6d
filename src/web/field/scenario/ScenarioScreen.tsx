import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { count } from '../../../common/words.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import { scenarioOf } from '../../../game/field/scenario.ts';
import { Button } from '../../kit/Button.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { Form, Problem } from '../../kit/fields.tsx';
import { NameSheet } from '../../kit/NameSheet.tsx';
import { TwoLines } from '../../kit/TwoLines.tsx';
import { toast } from '../../kit/toast.tsx';
import { RoundLimit } from '../../options/RoundLimit.tsx';
import { goBack } from '../../platform/router.ts';
import { stored } from '../../platform/storage.ts';
import { useSession } from '../../session/context.ts';
import { maySend } from '../../session/rights.ts';
import { allPieces } from '../selectors.ts';
import { readShelf, type SavedScenario, without, withScenario } from './saved.ts';

const shelf = stored<unknown>('scenarios', []);

function Notes(): JSX.Element {
  const session = useSession();
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const excess = (typed ?? '').trim().length - LIMITS.notesLength;
  const save = async (): Promise<void> => {
    if (excess <= 0 && (await session.send({ type: 'editScenario', notes: typed }))) setTyped(undefined);
  };
  return (
    <Form onSubmit={save}>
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

function SavedScenarios(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const [naming, setNaming] = useState(false);
  const { scenarios, unreadable } = readShelf(shelf.value);
  const save = async (name: string): Promise<void> => {
    const taken = scenarios.some((saved) => saved.name === name);
    if (taken && !(await confirm({ title: `Replace ${name}?`, action: 'Replace it' }))) return;
    if (!shelf.set(withScenario(shelf.value, name, scenarioOf(view))))
      toast('This browser would not save the scenario, so it lasts only until this page closes.');
  };
  const layOut = async ({ name, scenario }: SavedScenario): Promise<void> => {
    const question = {
      title: `Lay out ${name}?`,
      detail: "It replaces this game's terrain, objectives, weather, notes and round limit.",
      action: 'Replace them',
    };
    const bare = allPieces(view).length === 0 && view.field.notes === '';
    if ((bare || (await confirm(question))) && (await session.send({ type: 'loadScenario', scenario })))
      goBack(session.path('field'));
  };
  const forget = async (name: string): Promise<void> => {
    if (await confirm({ title: `Delete ${name}?`, action: 'Delete it' }))
      shelf.set(without(shelf.value, name));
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
      <Button icon="download" onClick={() => setNaming(true)}>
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
  return (
    <div class="columns">
      <fieldset class="panel stack" disabled={!maySend(useSession().who, 'editScenario')}>
        <Notes />
        <RoundLimit />
      </fieldset>
      <SavedScenarios />
    </div>
  );
}
