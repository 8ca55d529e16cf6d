/** A scenario's terms, in the sentences that a briefing has. */
import { capitalised, count, list } from '../../../../common/words.ts';
import type { ArrivalData, ObjectiveData, Scenario } from '../../../../game/scenario/schemas.ts';
import { type ObjectiveKind, USUAL_VICTORY } from '../../../../game/scenario/state.ts';

const FOR_EACH: Record<Exclude<ObjectiveKind, 'kills'>, string> = {
  destroy: 'each one destroyed',
  protect: 'each one that stands at the end',
  hold: 'each round',
  carry: 'each one brought home',
  scan: 'each scan',
  leave: 'each unit',
  commander: 'each one killed',
};

function rateOf({ kind, points, value, atEnd }: ObjectiveData): string {
  if (kind !== 'kills') return atEnd ? `${points} VP` : `${points} VP for ${FOR_EACH[kind]}`;
  const worth =
    value === 'points' ? 'its PV at Skill 4' : 'by its type, from 1 for infantry to 5 for a BattleMech';
  return `Each kill scores ${worth}${points === 1 ? '' : `, times ${points}`}`;
}

/** "3 VP for each one destroyed: West dish and East dish. Reaching 2 wins the battle." `labels` are those of all the pieces. */
export function termsText(objective: ObjectiveData, labels: readonly string[]): string {
  const { pieces = [], drawOne, most, winsAt, note } = objective;
  const named = list(pieces.flatMap((piece) => labels[piece] ?? []));
  const cap = most === undefined ? '' : `, counting at most ${most}`;
  const rate = drawOne
    ? `${objective.points} VP for the one that is drawn by lot from ${named}.`
    : `${rateOf(objective)}${cap}${named && `: ${named}`}.`;
  const wins = winsAt === 1 ? 'The first wins the battle.' : winsAt && `Reaching ${winsAt} wins the battle.`;
  return [rate, wins, note].filter(Boolean).join(' ');
}

/** How the battle ends, besides by an objective that wins it. */
export function endingsOf({ roundLimit, victory }: Scenario): string[] {
  const lastSide = victory?.lastSide ?? USUAL_VICTORY.lastSide;
  return [
    victory?.points && `The first side to ${victory.points} VP wins.`,
    roundLimit && `The game ends after round ${roundLimit}. The higher score then wins.`,
    lastSide ? 'The last side on the table wins.' : 'When only one side is left, the score decides.',
  ].filter((line) => typeof line === 'string');
}

/** "Round 4: The relief column, from the east". */
export function arrivalText({ round, name, edge }: ArrivalData): string {
  return `Round ${round}: ${capitalised(name)}${edge ? `, from the ${edge}` : ''}`;
}

/** What a list says under a scenario's title. */
export function blurbOf({ summary, objectives = [], pieces }: Scenario): string {
  const scoring = objectives.length > 0 ? `${count(objectives.length, 'objective')}, ` : '';
  return summary ?? `${scoring}${count(pieces.length, 'piece')}`;
}
