import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { Scenario } from '../../../game/scenario/schemas.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Problem, TextField } from '../../kit/forms/fields.tsx';
import { Fold } from '../../kit/forms/picks.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { askHost } from '../../link/device/worker.ts';
import { hostOnDevice, openNewGame } from '../../link/newGame.ts';
import { WhereToHost } from '../../parts/hosting/WhereToHost.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { lancesLabel } from '../../parts/wording.ts';
import { HAS_SERVER } from '../../platform/build.ts';
import { download } from '../../platform/download.ts';
import type { Stored } from '../../platform/storage.ts';
import { offeredScenario } from '../scenario/offered.ts';
import { carriedSettings } from './carried.ts';
import {
  blankSide,
  type Draft,
  defaultName,
  firstCommands,
  type SideDraft,
  toSetup,
  withScenario,
} from './draft.ts';
import { SideForm } from './SideForm.tsx';
import './setup.css';

const scenarioCode = (): Promise<typeof import('../scenario/forSetup.tsx')> =>
  import('../scenario/forSetup.tsx');
const SetupPicker = lazy(async () => (await scenarioCode()).SetupPicker, { ahead: false });
const ChosenScenario = lazy(async () => (await scenarioCode()).ChosenScenario, { ahead: false });
const SetupEditor = lazy(async () => (await scenarioCode()).SetupEditor, { ahead: false });

/** What the form holds besides its fields. */
function Carried({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element | null {
  const { name, sides, copied, scenario } = draft;
  const settings = carriedSettings(draft);
  if (!copied && settings.length === 0) return null;
  return (
    <section class="panel stack tight" aria-label="What comes along">
      {copied && (
        <p>
          A copy of <b dir="auto">{copied.name}</b>, with its sides, players and cards as that battle began.
        </p>
      )}
      {copied && !copied.whole && (
        <p class="hint">
          Any secrets{scenario && ', briefings'} and reserves of other sides come along only on that game's
          host's device.
        </p>
      )}
      {settings.length > 0 && (
        <>
          <h2 class="eyebrow muted">Settings that come along</h2>
          <ul class="bullets">
            {settings.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {/* The counts mean lances or units, so that setting stays with them. */}
          {settings.length > Number(draft.settings?.moveBy === 'unit') && (
            <Button
              onClick={() =>
                onChange({
                  name,
                  sides: sides.map(({ support: _, ...side }) => side),
                  copied,
                  scenario,
                  settings: { moveBy: draft.settings?.moveBy ?? 'lance' },
                })
              }
            >
              Use the usual settings
            </Button>
          )}
        </>
      )}
    </section>
  );
}

interface SetupFormProps {
  title: string;
  /** What the form shows until something is typed. */
  fresh: Draft;
  /** A half-filled form survives a reload, or a phone call. */
  saved: Stored<Draft | null>;
}

export function SetupForm({ title, fresh, saved }: SetupFormProps): JSX.Element {
  const [checked, setChecked] = useState(false);
  const [problem, setProblem] = useState<string>();
  // The server may be away by the time the form is filled in, and the game is then made on this device.
  useEffect(() => void askHost('start'), []);
  const draft = saved.value ?? fresh;
  const setSides = (sides: SideDraft[]): void => void saved.set({ ...draft, sides });
  const { scenario } = draft;
  const [step, setStep] = useState<'picking' | 'editing'>();
  const setScenario = (changed: Scenario | undefined): void =>
    void saved.set({ ...draft, scenario: changed });
  const pick = (picked: Scenario, isNew = false): void => {
    saved.set(withScenario(draft, picked));
    setStep(isNew ? 'editing' : undefined);
  };
  useLayoutEffect(() => {
    if (offeredScenario.value) pick(offeredScenario.value);
    offeredScenario.value = undefined;
    SetupPicker.fetchAhead();
  }, []);
  useLayoutEffect(() => void scrollTo(0, 0), [step === 'editing', scenario === undefined]);

  const removeScenario = async (): Promise<void> => {
    const detail = 'Any changes that you have made to it here are lost.';
    if (await confirm({ title: 'Play without this scenario?', detail, action: 'Leave it out' }))
      setScenario(undefined);
  };
  const create = async (): Promise<void> => {
    setChecked(true);
    const setup = toSetup(draft);
    if (!setup) {
      // The fields are marked by the render that is about to come.
      requestAnimationFrame(() => document.querySelector<HTMLElement>('[aria-invalid]')?.focus());
      return;
    }
    const flaw = scenario && (await download(scenarioCode))?.problemOf(scenario);
    const failure = flaw ?? (await openNewGame(setup, (view) => firstCommands(draft, view)));
    setProblem(failure);
    if (!failure) saved.set(null);
  };
  const clear = async (): Promise<void> => {
    if (
      await confirm({
        title: fresh.copied ? 'Clear your changes to the copy?' : 'Clear the whole form?',
        action: 'Clear it',
      })
    )
      saved.set(null);
  };
  const startOver = saved.value && (
    <Button kind="quiet" onClick={clear}>
      Clear
    </Button>
  );

  if (scenario && step === 'editing')
    return <SetupEditor scenario={scenario} onChange={setScenario} onClose={() => setStep(undefined)} />;
  return (
    <Page title={title} parent="/" aside={startOver} wide>
      <section class="panel">
        <TextField
          label="Name of the game"
          placeholder={defaultName(draft)}
          value={draft.name}
          problem={checked && draft.name.trim() ? nameProblem(draft.name) : undefined}
          onInput={(name) => saved.set({ ...draft, name })}
        />
      </section>
      {step === 'picking' && <SetupPicker onPick={pick} onClose={() => setStep(undefined)} />}
      {scenario && (
        <ChosenScenario
          scenario={scenario}
          sides={draft.sides}
          onChange={setScenario}
          onEdit={() => setStep('editing')}
          onRemove={removeScenario}
        />
      )}
      <Carried draft={draft} onChange={(changed) => saved.set(changed)} />
      <div class="columns">
        {draft.sides.map((side, index) => (
          <SideForm
            key={side.key}
            value={side}
            counted={lancesLabel({ settings: { moveBy: draft.settings?.moveBy ?? 'lance' } })}
            checked={checked}
            onChange={(changed) => setSides(draft.sides.with(index, changed))}
            onRemove={
              draft.sides.length > LIMITS.minSides
                ? () => setSides(draft.sides.toSpliced(index, 1))
                : undefined
            }
          />
        ))}
      </div>
      <Fold
        title={HAS_SERVER ? 'Add a scenario or a side, or play on one device' : 'Add a scenario or a side'}
        startsOpen={!HAS_SERVER || hostOnDevice.value || draft.sides.length > LIMITS.minSides}
      >
        {!scenario && (
          <Button icon="flag" onClick={() => setStep('picking')}>
            Pick a scenario
          </Button>
        )}
        {draft.sides.length < LIMITS.sides && (
          <Button icon="plus" onClick={() => setSides([...draft.sides, blankSide(draft.sides)])}>
            Add a side
          </Button>
        )}
        {HAS_SERVER && <WhereToHost />}
      </Fold>
      <p class="hint">
        {HAS_SERVER && !hostOnDevice.value
          ? 'Players can also add themselves from their phones, and everything can be changed later.'
          : 'Everything can be changed later.'}
      </p>
      <div class="page-action">
        <Problem text={problem} />
        <Button kind="primary" onClick={create}>
          Create the game
        </Button>
      </div>
    </Page>
  );
}
