import { z } from 'zod';
import { ATTACK_KINDS } from '../../rules/attack/attack.ts';
import { event, leaveAlone, SUBJECT } from '../event.ts';
import * as fields from '../fields.ts';
import { roll } from './schemas.ts';

const { id, newId } = fields;

/** One end of an attack, with its name as it was, for the report. */
const end = z.object({ playerId: id.nullable(), unitId: id.nullable(), label: z.string().max(4096) });
export type AttackEnd = z.infer<typeof end>;

export const combatEvents = {
  /** The record of an attack, or of plain damage. What it did to cards is in events of their own. */
  attackMade: event(
    {
      attacker: end.nullable(),
      target: end,
      kind: z.enum(ATTACK_KINDS).nullable(),
      targetNumber: z.number().int().nullable(),
      rolls: z.array(roll),
      hit: z.boolean(),
      damage: fields.seq,
      /** It was this that destroyed the target. */
      kill: z.boolean(),
    },
    {
      apply: leaveAlone,
      footprint: ({ attacker, target }) => ({
        reads: [
          SUBJECT.phase,
          `${SUBJECT.settings}.rules`,
          ...[attacker, target].flatMap((party) => party?.unitId ?? []),
        ],
      }),
    },
  ),

  /** Tells a player what to mark on paper or, with a `unitId`, who hit that card. */
  noticeGiven: event(
    { noticeId: newId, playerId: id, unitId: id.optional(), text: z.string().max(8192) },
    {
      apply(battle, { noticeId, playerId, unitId, text }) {
        battle.notices[noticeId] = { playerId, ...(unitId && { unitId }), text };
      },
      footprint: ({ noticeId }) => ({ changes: [noticeId], reads: [SUBJECT.phase] }),
    },
  ),
};
