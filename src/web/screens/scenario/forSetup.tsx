/** What New battle shows of scenarios. It is a download of its own, which that form does not wait for. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import type { Identity } from '../../../game/roster/state.ts';
import { checkScenario } from '../../../game/scenario/file.ts';
import type { Scenario } from '../../../game/scenario/schemas.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { toast } from '../../kit/overlays/toast.tsx';
import { useInnerStep } from '../../platform/router.ts';
import { Briefing } from './brief/Briefing.tsx';
import { briefOfScenario } from './brief/brief.ts';
import { blurbOf } from './brief/wording.ts';
import type { Editing } from './editor/editing.ts';
import { ScenarioEditor } from './editor/ScenarioEditor.tsx';
import { Casting, NEW_SCENARIO, PickSheet, titled } from './library/choosing.tsx';
import { saveScenario } from './library/library.ts';
import { ShareScenario } from './library/ShareScenario.tsx';

export function problemOf(scenario: Scenario): string | undefined {
  const checked = checkScenario(scenario);
  return checked instanceof Refusal ? checked.message : undefined;
}

export function SetupPicker({
  onPick,
  onClose,
}: Closable & { onPick: (scenario: Scenario, isNew: boolean) => void }): JSX.Element {
  return (
    <PickSheet
      onPick={(scenario) => onPick(scenario, false)}
      onWrite={() => onPick(NEW_SCENARIO, true)}
      onClose={onClose}
    />
  );
}

interface ChosenProps extends Editing {
  sides: readonly Identity[];
  onEdit: () => void;
  onRemove: () => void;
}

export function ChosenScenario({ onEdit, onRemove, ...casting }: ChosenProps): JSX.Element {
  const { scenario } = casting;
  const [reading, setReading] = useState(false);
  return (
    <section class="panel stack" aria-label="Scenario">
      <div class="row">
        <TwoLines title={<bdi>{titled(scenario).title}</bdi>} hint={blurbOf(scenario)} />
        <Button kind="quiet" icon="close" label="Play without this scenario" onClick={onRemove} />
      </div>
      <Casting {...casting} />
      <div class="choices">
        <Button icon="log" onClick={() => setReading(true)}>
          Read
        </Button>
        <Button icon="edit" onClick={onEdit}>
          Edit
        </Button>
        <ShareScenario scenario={scenario} />
      </div>
      {reading && (
        <Sheet title="Briefing" onClose={() => setReading(false)}>
          <Briefing brief={briefOfScenario(scenario)} readers={[]} />
        </Sheet>
      )}
    </section>
  );
}

/** The editor, as a step of New battle. Its changes go into that form as they are made. */
export function SetupEditor({ onClose, ...editing }: Editing & Closable): JSX.Element {
  const [tried, setTried] = useState(false);
  const checked = checkScenario(editing.scenario);
  useInnerStep(onClose);
  const ifSound = (act: (scenario: Scenario) => unknown): unknown => {
    setTried(true);
    return checked instanceof Refusal ? undefined : act(checked);
  };
  const save = async (scenario: Scenario): Promise<void> => {
    const { title } = titled(scenario);
    if (await saveScenario(title, scenario)) toast(`${title} is saved under Scenarios.`);
  };
  return (
    <Page title="Edit the scenario" parent="/new" wide>
      <ScenarioEditor {...editing} />
      <Button icon="download" onClick={() => ifSound(save)}>
        Save it for other games too
      </Button>
      <div class="page-action">
        <Problem text={tried && checked instanceof Refusal ? checked.message : undefined} />
        <Button kind="primary" onClick={() => ifSound(onClose)}>
          Use it
        </Button>
      </div>
    </Page>
  );
}
