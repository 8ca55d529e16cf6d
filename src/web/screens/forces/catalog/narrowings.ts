/** The filters that follow from the force being built. They change with every card that is added, so a query cannot hold them. */

import { figure } from '../../../../common/words.ts';
import type { Lance } from '../../../../forces/force.ts';
import { formationTitle, unitsInPlay } from '../../../../forces/formations.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';
import type { FormatCheck } from '../../../../rules/format/check.ts';
import { checkFormation, completesFormation } from '../../../../rules/formations/check.ts';
import { missingSentences } from '../formationWording.ts';

export interface Narrowing {
  key: string;
  label: string;
  test: (card: Card) => boolean;
  /** Said when no card is found. */
  whenNone?: string;
}

function affordable(check: FormatCheck | undefined): Narrowing[] {
  if (check?.limit === undefined) return [];
  const left = Math.max(0, check.limit - check.points);
  const test = ({ basePoints, skill }: Card): boolean => pointsForSkill(basePoints, skill) <= left;
  return [{ key: 'points', label: `Fits ${figure(left)} PV`, test }];
}

/** For a lance that qualifies already, these are the cards that would not spoil it. */
function completing(lance: Lance): Narrowing[] {
  const { formation, attachment, kind } = lance;
  if (!formation) return [];
  const [units, title] = [unitsInPlay(lance), formationTitle(formation, kind)];
  const test = completesFormation(formation, units, attachment);
  const check = checkFormation(formation, units, attachment);
  const label = `${check.missing.some(({ rule }) => rule !== 'commander') ? 'Completes' : 'Keeps'} ${title}`;
  return [{ key: 'formation', label, test, whenNone: missingSentences(check).join(' ') }];
}

export function narrowingsFor(check: FormatCheck | undefined, lance: Lance): Narrowing[] {
  return [...affordable(check), ...completing(lance)];
}
