/** What the turn order counts of a player's cards: lances, or single units. Any rest of their count is on paper. */
import { countsForMovement } from '../../rules/unit/status.ts';
import type { Settings } from '../settings/settings.ts';
import { statusNow } from './status.ts';
import { hasOwnMove, type Lance, onTable, type Unit, unitsIn } from './unit.ts';

/** A lance, or a single unit in a game that moves by unit. */
export interface Mover {
  /** The lance's id, or the unit's. */
  id: string;
  lance: Lance;
  /** Those that are not destroyed. */
  units: Unit[];
  canMove: boolean;
  /** It can move, and no move has been marked for it in this round. */
  toMove: boolean;
}

interface Cards {
  settings: Pick<Settings, 'moveBy' | 'rules'>;
  units: Readonly<Record<string, Unit>>;
}

export function moversOf(table: Cards, player: { force: readonly Lance[] }): Mover[] {
  const { moveBy, rules } = table.settings;
  return onTable(player.force).flatMap((lance) => {
    const mover = (id: string, units: Unit[]): Mover => {
      const moving = units.filter(hasOwnMove);
      const canMove = countsForMovement(moving.map((unit) => statusNow(unit, rules)));
      return { id, lance, units, canMove, toMove: canMove && moving.every(({ move }) => !move) };
    };
    const alive = unitsIn(table, [lance]).filter((unit) => !statusNow(unit, rules).destroyed);
    if (moveBy === 'unit') return alive.map((unit) => mover(unit.id, [unit]));
    return alive.length > 0 ? [mover(lance.id, alive)] : [];
  });
}
