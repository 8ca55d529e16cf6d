import { z } from 'zod';
import { ATTACK_KINDS } from '../../rules/attack/attack.ts';
import { event, leaveAlone, SUBJECT } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { noticeFacts, roll } from './stored.ts';

const { id, newId } = stored;

/** One end of an attack, with its name as it was, for the report. */
const end = z.object({ playerId: id.nullable(), unitId: id.nullable(), label: stored.label });
export type AttackEnd = z.infer<typeof end>;

export const damageEvents = {
  /** The record of an attack, or of plain damage. What it did to cards is in events of their own. */
  attackMade: event(
    {
      attacker: end.nullable(),
      target: end,
      kind: z.enum(ATTACK_KINDS).nullable(),
      targetNumber: z.number().int().nullable(),
      rolls: z.array(roll),
      hit: z.boolean(),
      damage: stored.count,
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
    {
      noticeId: newId,
      playerId: id,
      unitId: id.optional(),
      text: stored.sentence,
      facts: noticeFacts.optional(),
    },
    {
      apply(battle, { noticeId, playerId, unitId, text, facts }) {
        battle.notices[noticeId] = { playerId, ...(unitId && { unitId }), text, ...(facts && { facts }) };
      },
      footprint: ({ noticeId }) => ({ changes: [noticeId], reads: [SUBJECT.phase] }),
    },
  ),
};
