import { z } from 'zod';
import { whole } from '../../common/schemas.ts';
import { HELD_ABILITY_NAMES, PILOT_ABILITY_TITLES } from '../../rules/pilots/table.ts';
import { event, SUBJECT } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { STORED_LIMITS } from '../engine/stored.ts';
import { bonusSubject, forceEdit, lanceIn, unitIn } from '../units/events.ts';

const { id } = stored;
const ability = z.enum(HELD_ABILITY_NAMES);
const abilities = z.array(ability).max(STORED_LIMITS.units);

/** The subjects of the two options, for whatever went by them. */
export const PILOT_OPTIONS = ['pilotAbilities', 'formations'].map((key) => `${SUBJECT.settings}.${key}`);

/** What a unit's pilot has spent or tried. */
export function pilotSubject(unitId: string): string {
  return `${unitId}.pilot`;
}

/** More than any formation has. */
export const MOST_GRANTS = 8;
/** Only the newest use of what recharges matters, and nothing else has so many. */
const MOST_USES_KEPT = 200;

export const pilotEvents = {
  bonusAssigned: event(
    {
      playerId: id,
      lanceId: id,
      grant: whole(0, MOST_GRANTS),
      choice: z.strictObject({
        pick: ability.optional(),
        holders: z
          .array(z.strictObject({ unitId: id, picks: abilities.optional() }))
          .max(STORED_LIMITS.units),
      }),
    },
    {
      apply(battle, { lanceId, grant, choice }) {
        const { lance } = lanceIn(battle, lanceId);
        const length = Math.max(grant + 1, lance.choices?.length ?? 0);
        lance.choices = Array.from({ length }, (_, at) =>
          at === grant ? choice : (lance.choices?.[at] ?? null),
        );
      },
      footprint: ({ playerId, lanceId }) => forceEdit(playerId, bonusSubject(lanceId)),
    },
  ),

  supportNamed: event(
    { playerId: id, lanceId: id, copied: abilities },
    {
      apply(battle, { lanceId, copied }) {
        lanceIn(battle, lanceId).lance.copied = copied;
      },
      footprint: ({ playerId, lanceId }) => forceEdit(playerId, bonusSubject(lanceId)),
    },
  ),

  quarryNamed: event(
    { playerId: id, lanceId: id, unitIds: z.array(id), quarryId: id.nullable() },
    {
      apply(battle, { unitIds, quarryId }) {
        for (const unit of unitIds.map((unitId) => unitIn(battle, unitId))) {
          if (quarryId) unit.quarryId = quarryId;
          else delete unit.quarryId;
        }
      },
      footprint: ({ playerId, lanceId }) => forceEdit(playerId, bonusSubject(lanceId)),
    },
  ),

  /** With `by` −1, the newest such use is given back. */
  pilotUseSpent: event(
    { unitId: id, of: z.enum([...PILOT_ABILITY_TITLES, 'pool']), by: z.literal([1, -1]) },
    {
      apply(battle, { unitId, of, by }) {
        const unit = unitIn(battle, unitId);
        const uses = unit.pilotUses ?? [];
        const newest = uses.findLastIndex((use) => use.of === of);
        unit.pilotUses =
          by > 0
            ? [...uses, { of, round: battle.round }].slice(-MOST_USES_KEPT)
            : uses.filter((_, at) => at !== newest);
      },
      footprint: ({ unitId }) => ({ changes: [pilotSubject(unitId)], reads: [SUBJECT.phase] }),
    },
  ),
};
