/** Marking moves on this device. */
import type { Command } from '../../../game/concerns.ts';
import { moversOf } from '../../../game/units/movers.ts';
import type { Unit } from '../../../game/units/unit.ts';
import { findUnit } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import { isOnlyDevice } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';
import { completesTurn } from '../../parts/units/moves.ts';

type Units = View['units'];

/**
 * Whether the last mark of a turn also ends it. That is so only on a table's only device, moving by single unit:
 * a lance may still need its exceptions marked, and with several phones, ending a turn calls the next player.
 */
export function marksPassTheTurn(session: Session): boolean {
  const { phase, settings } = session.view;
  return phase === 'movement' && settings.moveBy === 'unit' && isOnlyDevice(session);
}

/** The id of the turn that would end with a mark for this unit. */
export function turnEndedBy(session: Session, unitId: string): string | undefined {
  const { view } = session;
  const player = findUnit(view, unitId)?.player;
  const turn = view.turns.find(({ playerId }) => playerId === player?.id);
  if (!player || !turn || !marksPassTheTurn(session)) return undefined;
  const movers = moversOf({ settings: view.settings, units: unitsAsMarked(session) }, player);
  return completesTurn(unitId, movers, turn, player) ? turn.id : undefined;
}

/** What a queued command changes on the cards, by unit. */
function changesBy(command: Command, units: Units, round: number): [string, Partial<Unit>][] {
  if ('round' in command && command.round !== round) return [];
  switch (command.type) {
    case 'markMoves':
      return command.moves.map(({ unitId, move }) => [unitId, { move: move ?? undefined }]);
    case 'setAboard': {
      const { unitId, carrierId, berth = 'inside' } = command;
      return [[unitId, { aboard: carrierId ? { carrierId, berth } : undefined, transfer: undefined }]];
    }
    case 'mount': {
      const { unitId, carrierId, berth = 'inside' } = command;
      const aboard = { carrierId, berth };
      return [[unitId, { aboard, transfer: { kind: 'mounted', ...aboard }, move: { mode: 'ground' } }]];
    }
    case 'dismount': {
      const { unitId, jump, fromAir } = command;
      const seat = units[unitId]?.aboard;
      if (!seat) return [];
      const transfer = { kind: 'dismounted', ...seat, fromAir } as const;
      return [[unitId, { aboard: undefined, transfer, move: { mode: jump ? 'jump' : 'ground' } }]];
    }
    default:
      return [];
  }
}

/** The view's units, with the moves and seats that this device has entered and the server has not confirmed yet. */
export function unitsAsMarked({ view, outbox }: Session): Units {
  let { units } = view;
  for (const command of outbox.commands) {
    const changed = changesBy(command, units, view.round).flatMap(([unitId, change]) => {
      const unit = units[unitId];
      return unit ? [[unitId, { ...unit, ...change }] as const] : [];
    });
    if (changed.length > 0) units = { ...units, ...Object.fromEntries(changed) };
  }
  return units;
}

export function viewAsMarked(session: Session): View {
  return { ...session.view, units: unitsAsMarked(session) };
}
