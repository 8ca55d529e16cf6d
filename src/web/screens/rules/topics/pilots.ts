import { count } from '../../../../common/words.ts';
import { TAUNTS } from '../../../../rules/attack/taunts.ts';
import { FORMATION_NAMES, FORMATIONS, LEAST_UNITS } from '../../../../rules/formations/table.ts';
import { explainPilotAbility } from '../../../../rules/pilots/glossary.ts';
import { PILOT_LIMITS, UNITS_FOR_EACH_ACE } from '../../../../rules/pilots/limits.ts';
import {
  PILOT_ABILITIES,
  PILOT_ABILITY_TITLES,
  type PilotAbilityTitle,
} from '../../../../rules/pilots/table.ts';
import { UNIT_MARKERS } from '../../../../rules/unit/markers.ts';
import { type Row, section, type Topic } from '../topic.ts';
import { entryText } from './glossary.ts';

function abilityRow(title: PilotAbilityTitle): Row {
  const { cost, levels, suits } = PILOT_ABILITIES[title];
  const price = cost === 0 ? 'Only from a formation' : `${count(cost, 'point')}${levels ? ' a level' : ''}`;
  return {
    label: title,
    text: `${price}${suits ? `, for ${suits.label}` : ''}. ${entryText(explainPilotAbility(title))}`,
  };
}

/** Formations that share a bonus share a row. */
function bonusRows(): Row[] {
  const texts = new Set(FORMATION_NAMES.map((name) => FORMATIONS.rows[name].bonus.text));
  return [...texts].map((text) => ({
    label: FORMATION_NAMES.filter((name) => FORMATIONS.rows[name].bonus.text === text).join(', '),
    text,
  }));
}

export const PILOTS_TOPIC: Topic = {
  segment: 'pilots',
  title: 'Pilots and formations',
  hint: 'Pilot abilities, and what each formation grants',
  icon: 'flag',
  calculators: ['to-hit', 'physical', 'move-cost'],
  sections: () => [
    section(PILOT_LIMITS, {
      head: ['Skill', 'Abilities', 'Points'],
      rows: PILOT_LIMITS.rows.map(({ label, abilities, points }) => ({ label, cells: [abilities, points] })),
      notes: [
        `One unit in ${UNITS_FOR_EACH_ACE} may have abilities of its own. They cost no PV, and two copies of one do not stack.`,
      ],
    }),
    { title: 'Pilot abilities', pages: '92–101', rows: PILOT_ABILITY_TITLES.map(abilityRow) },
    section(TAUNTS, {
      rows: Object.values(TAUNTS.rows).map(({ label, text, marker }) => ({
        label,
        text: `${text} The victim is marked for the next round. ${UNIT_MARKERS.rows[marker].text}`,
      })),
    }),
    section(FORMATIONS, {
      title: 'Formation bonuses',
      rows: bonusRows(),
      notes: [`A formation has its bonus only while ${LEAST_UNITS} or more of its units are left.`],
    }),
  ],
};
