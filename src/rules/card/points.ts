import { SKILL } from './ranges.ts';

/** What a unit costs at a Skill, from its card's value at Skill 4 (p. 29). A card without one costs nothing. */
export function pointsForSkill(basePoints: number, skill: number): number {
  if (basePoints === 0) return 0;
  const better = SKILL.standard - skill;
  const step = better > 0 ? Math.floor((basePoints + 2) / 5) : Math.floor((basePoints + 5) / 10);
  return Math.max(1, basePoints + better * Math.max(1, step));
}
