import { lanceCount, lancesOf, sideOf } from '../../../../game/engine/lookup.ts';
import type { View } from '../../../../game/view.ts';
import { movePasses, ORDER_OF_PLAY, UNEQUAL_NUMBERS } from '../../../../rules/order.ts';
import { type Row, type Section, section, type Topic } from '../topic.ts';
import { END_HEAT } from './movement.ts';

/** For each pass, what each side moves and has left. */
function passes(counts: readonly number[], frontLoaded: boolean): { moves: number; left: number }[][] {
  let unmoved = counts;
  return movePasses(counts, frontLoaded).map((quotas) => {
    unmoved = unmoved.map((count, side) => count - (quotas[side] ?? 0));
    return quotas.map((moves, side) => ({ moves, left: unmoved[side] ?? 0 }));
  });
}

/** Beyond these, a column for each side no longer fits a phone. */
const MOST_COLUMNS = 3;
const LONGEST_NAME = 8;

function passTable(names: string[], counts: number[], frontLoaded: boolean): Pick<Section, 'head' | 'rows'> {
  const wide = names.length > MOST_COLUMNS || names.some((name) => name.length > LONGEST_NAME);
  const rows = passes(counts, frontLoaded).map((pass, index): Row => {
    const label = `Pass ${index + 1}`;
    if (!wide) return { label, cells: pass.map(({ moves, left }) => `${moves} (${left} left)`) };
    return {
      label,
      text: pass.flatMap(({ moves }, side) => (moves ? `${names[side]} ${moves}` : [])).join(', '),
    };
  });
  return {
    rows,
    head: wide ? undefined : ['Moves', ...names.map((name, side) => `${name}: ${counts[side]}`)],
  };
}

function thisGame(game: View): Section {
  const sides = game.order.map((id) => sideOf(game, id)).filter((side) => lancesOf(side) > 0);
  const { frontLoaded, simultaneousCombat } = game.settings;
  const unrolled = game.phase === 'setup' || game.phase === 'initiative';
  const strengths = sides.map((side) => `${side.name} has ${lanceCount(game, lancesOf(side))}`).join('; ');
  return {
    title: 'In this game',
    pages: null,
    screenOnly: true,
    ...passTable(
      sides.map(({ name }) => name),
      sides.map(lancesOf),
      frontLoaded,
    ),
    notes: [
      `${strengths || 'No side has anything on the table'}.`,
      unrolled ? 'Initiative will settle which side goes first.' : "The sides stand in this round's order.",
      `Extra moves come ${frontLoaded ? 'early' : 'late'}.`,
      simultaneousCombat ? 'Every side attacks at once.' : 'The sides attack in the same order.',
    ],
  };
}

const TRACKER: Section = {
  title: 'How Lancecall applies it',
  pages: null,
  screenOnly: true,
  notes: [
    'It recounts before every pass, so lances that join or leave never repeat or skip a move.',
    "A side's moves go round its players in list order, passing over those with nothing left to move. Everyone in one step is up at once.",
    'The book has no rule for three or more sides. Each is measured against the second-largest, so that a tiny side does not end the alternation of the big ones.',
    'Settings can count single units instead of lances, bring the extra moves forward, and let every side attack at once.',
  ],
};

export const ORDER_TOPIC: Topic = {
  segment: 'order',
  title: 'Order of play',
  hint: 'The four phases, and unequal numbers',
  icon: 'log',
  calculators: [],
  sections: (_rules, game) => [
    section(ORDER_OF_PLAY, { title: 'The four phases', rows: Object.values(ORDER_OF_PLAY.rows) }),
    END_HEAT,
    section(UNEQUAL_NUMBERS, {
      title: 'Unequal numbers: 8 against 5',
      ...passTable(['Loser', 'Winner'], [5, 8], false),
      notes: Object.values(UNEQUAL_NUMBERS.rows),
    }),
    ...(game ? [thisGame(game)] : []),
    TRACKER,
  ],
};
