import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { checkScenario, readScenarioLink, SCENARIO_LINK } from '../../../game/scenario/file.ts';
import type { Scenario } from '../../../game/scenario/schemas.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { ListBeside } from '../../kit/layout/ListBeside.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { OwnTabs } from '../../parts/OwnTabs.tsx';
import { StorageWarning } from '../../parts/StorageWarning.tsx';
import { useReceived } from '../../parts/sharing/links.ts';
import { navigate, type RouteProps } from '../../platform/router.ts';
import { Briefing } from './brief/Briefing.tsx';
import { briefOfScenario } from './brief/brief.ts';
import { ScenarioEditor } from './editor/ScenarioEditor.tsx';
import { NEW_SCENARIO, OpenScenario, ScenarioMenus, titled } from './library/choosing.tsx';
import {
  deleteScenario,
  type Listed,
  opened,
  pathOf,
  READY,
  savedKey,
  savedScenarios,
  saveScenario,
} from './library/library.ts';
import { ShareScenario } from './library/ShareScenario.tsx';
import { offeredScenario } from './offered.ts';

const LIST = '/scenarios';

/** Saves it under its title, and shows it. */
async function keep(
  scenario: Scenario,
  { replace, wasNamed }: { replace: boolean; wasNamed?: string },
): Promise<void> {
  const { title } = titled(scenario);
  if (await saveScenario(title, scenario, wasNamed)) navigate(pathOf(savedKey(title)), { replace });
}

function Links(): JSX.Element {
  return (
    <div class="panel stack">
      <ScenarioMenus to={({ key }) => pathOf(key)} />
    </div>
  );
}

function List({ problem }: { problem?: string }): JSX.Element {
  return (
    <Page title="Scenarios" parent="/">
      <OwnTabs current={LIST} />
      {problem && <Banner bad text={problem} />}
      <Links />
      <div class="panel stack">
        <LinkButton icon="edit" href={pathOf('new')}>
          Write your own
        </LinkButton>
        <OpenScenario onOpen={(scenario) => keep(scenario, { replace: false })} />
      </div>
      {savedScenarios().length > 0 && <StorageWarning />}
    </Page>
  );
}

/** Without `listed`, it has come by a link and is not on this device yet. */
function Preview({ scenario, listed }: { scenario: Scenario; listed?: Listed }): JSX.Element {
  const brief = briefOfScenario(scenario);
  const play = (): void => {
    offeredScenario.value = scenario;
    navigate('/new');
  };
  const remove = async (name: string): Promise<void> => {
    if (await deleteScenario(name)) navigate(LIST, { replace: true });
  };
  return (
    <Page title="Scenario" parent={LIST}>
      <ListBeside label="Scenarios" list={listed && <Links />}>
        <Briefing brief={brief} readers={[...brief.sides.keys()]} />
        <div class="choices">
          {listed ? (
            <LinkButton icon="edit" href={`${pathOf(listed.key)}/edit`}>
              {listed.isSaved ? 'Edit' : 'Edit a copy'}
            </LinkButton>
          ) : (
            <Button icon="download" onClick={() => keep(scenario, { replace: true })}>
              Save on this device
            </Button>
          )}
          <ShareScenario scenario={scenario} />
          {listed?.isSaved && (
            <Button icon="close" onClick={() => remove(listed.name)}>
              Delete
            </Button>
          )}
        </div>
        <div class="page-action">
          <Button kind="primary" onClick={play}>
            Play it
          </Button>
        </div>
      </ListBeside>
    </Page>
  );
}

function Received(): JSX.Element {
  const packed = useReceived(SCENARIO_LINK);
  const read = useMemo(() => readScenarioLink(packed), [packed]);
  return read instanceof Refusal ? <List problem={read.message} /> : <Preview scenario={titled(read)} />;
}

function Edit({ first, listed }: { first: Scenario; listed?: Listed }): JSX.Element {
  const [scenario, setScenario] = useState<Scenario>();
  const [tried, setTried] = useState(false);
  const checked = checkScenario(scenario ?? first);
  const save = async (): Promise<void> => {
    setTried(true);
    if (!(checked instanceof Refusal))
      await keep(checked, { replace: true, wasNamed: listed?.isSaved ? listed.name : undefined });
  };
  return (
    <Page
      title={listed ? 'Edit the scenario' : 'Write a scenario'}
      parent={listed ? pathOf(listed.key) : LIST}
      wide
    >
      <AskBeforeLeaving unsaved={scenario !== undefined} />
      <ScenarioEditor scenario={scenario ?? first} onChange={setScenario} />
      <div class="page-action">
        <Problem text={tried && checked instanceof Refusal ? checked.message : undefined} />
        <Button kind="primary" onClick={save}>
          Save the scenario
        </Button>
      </div>
    </Page>
  );
}

/** `/scenarios` lists them, `/scenarios/KEY` shows one and `/scenarios/KEY/edit` edits it. A link opens `/scenarios/shared`. */
export function ScenariosPage({ route: [key, action] }: RouteProps): JSX.Element {
  if (key === undefined) return <List />;
  if (key === 'shared') return <Received />;
  if (key === 'new') return <Edit key={key} first={NEW_SCENARIO} />;
  const listed = [...savedScenarios(), ...READY].find((each) => each.key === key);
  if (!listed)
    return <List problem="That scenario is not on this device. To pass one on, use its Share button." />;
  const scenario = opened(listed);
  if (scenario instanceof Refusal) return <List problem={scenario.message} />;
  return action === 'edit' ? (
    <Edit key={key} first={scenario} listed={listed} />
  ) : (
    <Preview scenario={scenario} listed={listed} />
  );
}
