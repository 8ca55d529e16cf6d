import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { malformed, Refusal } from '../../../../common/refusal.ts';
import type { Identity } from '../../../../game/roster/state.ts';
import { BLANK_SCENARIO, UNTITLED, withSidesSwapped } from '../../../../game/scenario/data.ts';
import { FILE_TOO_LARGE, readScenario, SCENARIO_FILE_BYTES } from '../../../../game/scenario/file.ts';
import type { Scenario } from '../../../../game/scenario/schemas.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FileButton } from '../../../kit/buttons/FileButton.tsx';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Form, Problem, TextField } from '../../../kit/forms/fields.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { SideTag } from '../../../parts/roster/marks.tsx';
import { rolesOf } from '../brief/brief.ts';
import { blurbOf } from '../brief/wording.ts';
import type { Editing } from '../editor/editing.ts';
import { type Listed, opened, READY, savedScenarios, unreadableText } from './library.ts';

export const NEW_SCENARIO: Scenario = {
  ...BLANK_SCENARIO,
  title: 'My scenario',
  sides: [{ name: 'Attackers' }, { name: 'Defenders' }],
};

export function titled(scenario: Scenario): Scenario & { title: string } {
  return { ...scenario, title: scenario.title ?? UNTITLED };
}

/** `to` gives what a tap on one does. */
export function ScenarioMenus({ to }: { to: (listed: Listed) => string | (() => void) }): JSX.Element {
  const menu = (title: string, list: readonly Listed[]): JSX.Element | false =>
    list.length > 0 && (
      <section aria-label={title}>
        <h3 class="eyebrow muted">{title}</h3>
        <div class="menu">
          {list.map((listed) => (
            <MenuItem
              key={listed.key}
              icon="flag"
              title={listed.name}
              hint={blurbOf(listed.scenario)}
              to={to(listed)}
            />
          ))}
        </div>
      </section>
    );
  const unreadable = unreadableText();
  return (
    <>
      {menu('Saved on this device', savedScenarios())}
      {unreadable && <p class="hint">{unreadable}</p>}
      {menu('Ready to play', READY)}
    </>
  );
}

async function readFile(file: File): Promise<Scenario | Refusal> {
  if (file.size > SCENARIO_FILE_BYTES) return FILE_TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readScenario(new Uint8Array(bytes)) : malformed('The browser could not read that file.');
}

/** Takes a scenario from a file, or from a link that may be for another Lancecall. */
export function OpenScenario({ onOpen }: { onOpen: (scenario: Scenario) => void }): JSX.Element {
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string>();
  const take = (read: Scenario | Refusal): void => {
    setProblem(read instanceof Refusal ? read.message : undefined);
    if (!(read instanceof Refusal)) onOpen(titled(read));
  };
  return (
    <>
      <FileButton onFile={async (file) => take(await readFile(file))}>Open a scenario file</FileButton>
      <Form onSubmit={() => take(readScenario(pasted))}>
        <div class="row">
          <TextField
            class="grow"
            bare
            label="A link to a scenario"
            placeholder="Paste a link"
            inputMode="url"
            capitalize="none"
            value={pasted}
            onInput={setPasted}
          />
          <Button submit>Open</Button>
        </div>
      </Form>
      <Problem text={problem} />
    </>
  );
}

interface PickSheetProps extends Closable {
  onPick: (scenario: Scenario) => void;
  onWrite?: () => void;
}

export function PickSheet({ onPick, onWrite, onClose }: PickSheetProps): JSX.Element {
  const pick = (listed: Listed): void => {
    const scenario = opened(listed);
    if (scenario instanceof Refusal) toast(scenario.message);
    else onPick(scenario);
  };
  return (
    <Sheet title="Pick a scenario" onClose={onClose}>
      <ScenarioMenus to={(listed) => () => pick(listed)} />
      {onWrite && (
        <Button icon="edit" onClick={onWrite}>
          Write your own
        </Button>
      )}
      <OpenScenario onOpen={onPick} />
    </Sheet>
  );
}

/** Which of a game's sides takes which part, with a way to exchange the first two. */
export function Casting({
  scenario,
  onChange,
  sides,
}: Editing & { sides: readonly Identity[] }): JSX.Element {
  return (
    <div class="row">
      <ul class="stack tight grow" aria-label="Who plays which part">
        {rolesOf(scenario).map(({ name }, index) => {
          const side = sides[index];
          return (
            <li key={index}>
              {side && <SideTag side={side} />} <bdi>{name}</bdi>
              {!side && <span class="problem"> will be left out, unless a side is added</span>}
            </li>
          );
        })}
      </ul>
      <Button onClick={() => onChange(withSidesSwapped({ ...scenario, sides: rolesOf(scenario) }))}>
        Swap sides
      </Button>
    </div>
  );
}
