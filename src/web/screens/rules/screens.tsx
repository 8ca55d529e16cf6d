import type { ComponentType, JSX } from 'preact';
import type { View } from '../../../game/view.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { ListBeside } from '../../kit/layout/ListBeside.tsx';
import type { CalculatorProps } from '../../parts/attack/useAttack.ts';
import { CheatSheet } from './CheatSheet.tsx';
import { Aerospace } from './calculators/Aerospace.tsx';
import { Artillery } from './calculators/Artillery.tsx';
import { Critical } from './calculators/Critical.tsx';
import { CALCULATORS, type CalculatorSegment } from './calculators/calculators.ts';
import { MoveCost } from './calculators/MoveCost.tsx';
import { Physical } from './calculators/Physical.tsx';
import { ToHit } from './calculators/ToHit.tsx';
import { CHEAT_SHEET } from './pageLinks.ts';
import { RulebookGoverns, Sections } from './Sections.tsx';
import type { Topic } from './topic.ts';
import { TOPICS } from './topics.ts';
import './rules.css';
import './print.css';

const CALCULATOR_SCREENS: Record<CalculatorSegment, ComponentType<CalculatorProps>> = {
  'to-hit': ToHit,
  physical: Physical,
  critical: Critical,
  'move-cost': MoveCost,
  'artillery-shot': Artillery,
  'air-attack': Aerospace,
};

/** Where the reference is being read: in a game, or on its own. */
export interface Setting extends CalculatorProps {
  /** The path of the contents. */
  base: string;
  game?: View;
}

function TopicList({ base }: Pick<Setting, 'base'>): JSX.Element {
  return (
    <div class="panel menu">
      {TOPICS.map(({ segment, icon, title }) => (
        <MenuItem key={segment} icon={icon} title={title} to={`${base}/${segment}`} />
      ))}
    </div>
  );
}

function TopicPage({ topic, rules, game, base }: Setting & { topic: Topic }): JSX.Element {
  const calculators = CALCULATORS.filter(({ segment }) => topic.calculators.includes(segment));
  return (
    <ListBeside label="Reference" list={<TopicList base={base} />}>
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
    </ListBeside>
  );
}

/** The page or calculator at a segment of the path. Null leaves it to the contents. */
export function screenAt(
  segment: string | undefined,
  setting: Setting,
): { title: string; body: JSX.Element } | null {
  const { rules, weather } = setting;
  if (segment === CHEAT_SHEET.segment)
    return { title: CHEAT_SHEET.title, body: <CheatSheet rules={rules} /> };
  const topic = TOPICS.find((each) => each.segment === segment);
  if (topic) return { title: topic.title, body: <TopicPage topic={topic} {...setting} /> };
  const calculator = CALCULATORS.find((each) => each.segment === segment);
  if (!calculator) return null;
  const Screen = CALCULATOR_SCREENS[calculator.segment];
  return { title: calculator.title, body: <Screen rules={rules} weather={weather} /> };
}
