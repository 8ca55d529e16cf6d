/** Random commands that bring lances on, take them off, and end the battle. */

import type { Chooser, Moves } from './moves.ts';

const someWinners = ({ view, between }: Chooser) => view.order.slice(between(0, 1), between(0, 3));

function onUnit(weight: number, matches) {
  const make = ({ view, pick }: Chooser) => {
    const unit = view.round > 0 && pick(Object.values(view.units).filter(matches));
    return unit && { unitId: unit.id };
  };
  return { weight, make };
}

export const ENDING_MOVES: Moves = {
  withdrawUnit: {
    weight: 3,
    make(c) {
      const unit = onUnit(3, () => true).make(c);
      const exits = c.view.scenario?.objectives.filter(({ terms }) => terms.kind === 'leave') ?? [];
      return unit && { ...unit, objectiveId: c.pick([undefined, ...exits])?.id };
    },
  },
  returnUnit: onUnit(3, ({ withdrawn }) => withdrawn),
  addArrival: {
    weight: 12,
    make({ view, pick }) {
      const arrival = view.scenario?.plan?.arrivals.find(({ round }) => round === view.round);
      const player = pick(view.sides.find(({ id }) => id === arrival?.sideId)?.players ?? []);
      return player && { round: view.round, playerId: player.id, lances: 1, had: pick([0, 1]) };
    },
  },
  concede: { weight: 1, make: ({ view, pick }) => view.round > 1 && { sideId: pick(view.order) } },
  nameResult: {
    weight: 15,
    make: (c) => c.view.phase === 'over' && { winnerIds: c.pick([null, someWinners(c)]) },
  },
  nameHighlight: {
    weight: 15,
    make: ({ view, pick }) =>
      view.phase === 'over' && { of: pick(['unit', 'moment']), text: pick([null, 'The ford']) },
  },
};
