import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RuleSwitches } from '../../../rules/switches.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { toggled } from '../../kit/lists.ts';
import { presetName } from '../../parts/settings.tsx';
import { RulebookGoverns, Sections } from './Sections.tsx';
import type { Topic } from './topic.ts';
import { GLOSSARY_TOPIC } from './topics/glossary.ts';
import { chapters, TOPICS } from './topics.ts';

/** The pages from the glossary on do not fit on the two sides, and are printed only when asked for. */
const EXTRAS = TOPICS.slice(TOPICS.indexOf(GLOSSARY_TOPIC));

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
