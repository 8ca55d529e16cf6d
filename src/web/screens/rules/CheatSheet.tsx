import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RuleSwitches } from '../../../rules/switches.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { toggled } from '../../kit/lists.ts';
import { presetName } from '../../parts/settings.tsx';
import { RulebookGoverns, Sections } from './Sections.tsx';
import type { Topic } from './topic.ts';
import { AEROSPACE_TOPIC } from './topics/aerospace.ts';
import { ARTILLERY_TOPIC } from './topics/artillery.ts';
import { FIRE_TOPIC } from './topics/fire.ts';
import { GLOSSARY_TOPIC } from './topics/glossary.ts';
import { MUNITIONS_TOPIC } from './topics/munitions.ts';
import { NETWORKS_TOPIC } from './topics/networks.ts';
import { PILOTS_TOPIC } from './topics/pilots.ts';
import { SUPPORT_TOPIC } from './topics/support.ts';
import { TRANSPORTS_TOPIC } from './topics/transports.ts';
import { chapters, TOPICS } from './topics.ts';

const EXTRAS = [
  GLOSSARY_TOPIC,
  PILOTS_TOPIC,
  NETWORKS_TOPIC,
  TRANSPORTS_TOPIC,
  MUNITIONS_TOPIC,
  FIRE_TOPIC,
  ARTILLERY_TOPIC,
  AEROSPACE_TOPIC,
  SUPPORT_TOPIC,
];

/** The whole reference on one page, which prints in close columns. */
export function CheatSheet({ rules }: { rules: RuleSwitches }): JSX.Element {
  const [leftOut, setLeftOut] = useState<Topic[]>(EXTRAS);
  const topics = TOPICS.filter((topic) => !leftOut.includes(topic));
  const sections = chapters(topics, rules).flatMap((chapter) => chapter.sections);
  return (
    <>
      <div class="panel stack screen-only">
        {EXTRAS.map((topic) => (
          <Toggle
            key={topic.segment}
            label={topic.title}
            on={topics.includes(topic)}
            onChange={(on) => setLeftOut(toggled(leftOut, topic, !on))}
          />
        ))}
        <Button kind="primary" onClick={() => print()}>
          Print
        </Button>
      </div>
      <div>
        <h2>Alpha Strike cheat sheet: {presetName(rules)}</h2>
        <RulebookGoverns />
      </div>
      <Sections sections={sections.filter(({ screenOnly }) => !screenOnly)} />
    </>
  );
}
