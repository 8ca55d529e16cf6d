import type { View } from '../../../game/view.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import type { Section, Topic } from './topic.ts';
import { AEROSPACE_TOPIC } from './topics/aerospace.ts';
import { ARTILLERY_TOPIC } from './topics/artillery.ts';
import { ATTACKS_TOPIC } from './topics/attacks.ts';
import { MECHS_TOPIC, VEHICLES_TOPIC } from './topics/damage.ts';
import { FIRE_TOPIC } from './topics/fire.ts';
import { GLOSSARY_TOPIC } from './topics/glossary.ts';
import { MOVEMENT_TOPIC } from './topics/movement.ts';
import { MUNITIONS_TOPIC } from './topics/munitions.ts';
import { NETWORKS_TOPIC } from './topics/networks.ts';
import { ORDER_TOPIC } from './topics/order.ts';
import { PILOTS_TOPIC } from './topics/pilots.ts';
import { SUPPORT_TOPIC } from './topics/support.ts';
import { TRANSPORTS_TOPIC } from './topics/transports.ts';

export const TOPICS: readonly Topic[] = [
  MOVEMENT_TOPIC,
  ATTACKS_TOPIC,
  MECHS_TOPIC,
  VEHICLES_TOPIC,
  ORDER_TOPIC,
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

export interface Chapter {
  topic: Topic;
  sections: Section[];
}

/** Topics one after another. A section that two of them share comes once. */
export function chapters(topics: readonly Topic[], rules: RuleSwitches, game?: View): Chapter[] {
  const seen = new Set<Section>();
  return topics.map((topic) => {
    const sections = topic.sections(rules, game).filter((each) => !seen.has(each));
    for (const each of sections) seen.add(each);
    return { topic, sections };
  });
}
