/** The ending as the screen, the picture and the text for a chat all show it. */
import { findSide } from '../../../game/engine/lookup.ts';
import type { BattleReport, Ending } from '../../../game/report/report.ts';
import type { Identity } from '../../../game/roster/state.ts';
import type { Score } from '../../../game/scenario/score.ts';

export interface Outcome extends Pick<Ending, 'headline' | 'text' | 'scenario'> {
  /** Undefined for a draw. */
  winner: Identity | undefined;
  /** "5 to 2". Empty when no score was kept. */
  tally: string;
  scores: (Score & { side: Identity & { id: string }; conceded: boolean })[];
  highlights: { heading: string; title: string; detail: string; side: Identity | undefined }[];
}

/** Undefined while the game goes on, and when it ended without a result. */
export function outcomeOf(report: BattleReport): Outcome | undefined {
  const { result, ending } = report;
  if (!result || !ending) return undefined;
  const { headline, text, scenario, unit, moment } = ending;
  const hasObjectives = ending.sides.some(({ score }) => score?.parts.some(({ objectiveId }) => objectiveId));
  const scores = ending.sides.flatMap(({ sideId, score, conceded }) => {
    const side = findSide(report, sideId);
    return side && score
      ? { total: score.total, parts: hasObjectives ? score.parts : [], side, conceded }
      : [];
  });
  const picks = [
    unit && { ...unit, heading: `${unit.key === 'player' ? 'Player' : 'Unit'} of the battle` },
    moment && { ...moment, heading: 'Moment of the battle' },
  ];
  // A last round that never got past Initiative is shown as the end of the one before.
  const lastRound = report.times.rounds.length;
  return {
    headline,
    text,
    scenario,
    winner: result.winnerIds.length === 1 ? findSide(report, result.winnerIds[0] ?? '') : undefined,
    tally: scores.map(({ total }) => total).join(' to '),
    scores,
    highlights: picks
      .filter((pick) => pick !== null)
      .map(({ heading, title, detail, round, sideId }) => ({
        heading,
        title,
        detail: round ? `Round ${Math.min(round, lastRound)}: ${detail}` : detail,
        side: findSide(report, sideId ?? ''),
      })),
  };
}
