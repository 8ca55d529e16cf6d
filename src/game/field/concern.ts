/** Terrain, objectives, fire, smoke, the weather, and the points that are given by hand. */
import { current } from 'mutative';
import type { Battle } from '../battle.ts';
import type { Concern } from '../engine/concern.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { settleOwedFires } from './endPhase.ts';
import { fieldEvents } from './events.ts';
import { EMPTY_FIELD, isAlight } from './field.ts';
import { fireCommands } from './fireCommands.ts';
import { terrainCommands } from './terrainCommands.ts';
import { shownField } from './view.ts';

function flawIn({ field: { pieces, clouds } }: Battle): string | undefined {
  if ([pieces, clouds].some((items) => Object.keys(items).length > STORED_LIMITS.pieces))
    return 'the field is overfull';
  if (Object.values(pieces).some(({ terrain, fire }) => terrain === null && fire))
    return 'a fire has nothing to burn';
  return undefined;
}

export const field = {
  initial: { field: EMPTY_FIELD },
  commands: { ...terrainCommands, ...fireCommands },
  events: fieldEvents,
  after: {
    roundBegan(battle): void {
      // Reading each piece through the draft would make a proxy of it.
      const alight = Object.values(current(battle.field).pieces).filter(isAlight);
      Object.assign(battle.field, { crews: {}, inFire: {}, alightAtRoundStart: alight.map(({ id }) => id) });
    },
    sideRemoved({ field, sides }): void {
      const isGone = (sideId: string | null): boolean => !sides.some(({ id }) => id === sideId);
      for (const piece of Object.values(field.pieces)) if (isGone(piece.sideId)) piece.sideId = null;
      for (const sideId of Object.keys(field.victoryPoints).filter(isGone))
        delete field.victoryPoints[sideId];
    },
  },
  view: ({ battle }): Pick<Battle, 'field'> => ({ field: shownField(battle.field) }),
  flawIn,
  onRoundEnd: settleOwedFires,
} satisfies Concern;
