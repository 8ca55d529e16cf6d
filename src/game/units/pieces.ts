/** What the turn order counts of a player's cards: lances, or single units. Any rest of their count is on paper. */
import { countsForMovement } from '../../rules/unit/status.ts';
import type { Settings } from '../settings/settings.ts';
import { statusNow } from './status.ts';
import { type Lance, onTable, type Unit, unitsIn } from './unit.ts';

export interface Piece {
  /** The lance's id, or the unit's. */
  id: string;
  lance: Lance;
  /** Those that are not destroyed. */
  units: Unit[];
  canMove: boolean;
  /** It can move, and no move has been marked for it in this round. */
  toMove: boolean;
}

interface Table {
  settings: Pick<Settings, 'moveBy' | 'rules'>;
  units: Readonly<Record<string, Unit>>;
}

export function piecesOf(table: Table, player: { force: readonly Lance[] }): Piece[] {
  const { moveBy, rules } = table.settings;
  return onTable(player.force).flatMap((lance) => {
    const piece = (id: string, units: Unit[]): Piece => {
      const canMove = countsForMovement(units.map((unit) => statusNow(unit, rules)));
      return { id, lance, units, canMove, toMove: canMove && units.every(({ move }) => !move) };
    };
    const alive = unitsIn(table, [lance]).filter((unit) => !statusNow(unit, rules).destroyed);
    if (moveBy === 'unit') return alive.map((unit) => piece(unit.id, [unit]));
    return alive.length > 0 ? [piece(lance.id, alive)] : [];
  });
}
