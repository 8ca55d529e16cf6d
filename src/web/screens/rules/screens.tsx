import type { JSX } from 'preact';
import type { View } from '../../../game/view.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import type { CalculatorProps } from '../../parts/attack/useAttack.ts';
import { CheatSheet } from './CheatSheet.tsx';
import { CALCULATORS } from './calculators/calculators.ts';
import { RulebookGoverns, Sections } from './Sections.tsx';
import type { Topic } from './topic.ts';
import { TOPICS } from './topics.ts';
import './rules.css';
import './print.css';

/** Where the reference is being read: in a game, or on its own. */
export interface Setting extends CalculatorProps {
  /** The path of the contents. */
  base: string;
  game?: View;
}

function TopicPage({ topic, rules, game, base }: Setting & { topic: Topic }): JSX.Element {
  const calculators = CALCULATORS.filter(({ segment }) => topic.calculators.includes(segment));
  return (
    <>
      {calculators.length > 0 && (
        <nav class="choices screen-only" aria-label="Calculators">
          {calculators.map(({ segment, title }) => (
            <LinkButton key={segment} icon="sliders" href={`${base}/${segment}`}>
              {title}
            </LinkButton>
          ))}
        </nav>
      )}
      <Sections sections={topic.sections(rules, game)} />
      <RulebookGoverns />
    </>
  );
}

/** The page or calculator at a segment of the path. Null leaves it to the contents. */
export function screenAt(
  segment: string | undefined,
  setting: Setting,
): { title: string; body: JSX.Element } | null {
  const { rules, weather } = setting;
  if (segment === 'cheat-sheet') return { title: 'Cheat sheet', body: <CheatSheet rules={rules} /> };
  const topic = TOPICS.find((each) => each.segment === segment);
  if (topic) return { title: topic.title, body: <TopicPage topic={topic} {...setting} /> };
  const calculator = CALCULATORS.find((each) => each.segment === segment);
  if (!calculator) return null;
  return { title: calculator.title, body: <calculator.Screen rules={rules} weather={weather} /> };
}
