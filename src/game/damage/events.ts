import { z } from 'zod';
import { whole } from '../../common/schemas.ts';
import { ATTACK_KINDS } from '../../rules/attack/attack.ts';
import { event, leaveAlone, SUBJECT } from '../engine/event.ts';
import * as stored from '../engine/stored.ts';
import { specials } from '../units/stored.ts';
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
      /** A further target of the blast that an earlier event has counted. */
      sameAttack: stored.flag,
      /** A blast or a strip caught a unit of the attacker's own side. */
      friendly: stored.flag,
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

  /** The part of an attack that a rider took in its carrier's place. */
  riderHit: event(
    { attacker: end, target: end, damage: stored.count, kill: z.boolean() },
    { apply: leaveAlone, footprint: () => ({}) },
  ),

  /** What `takeDamage` was given, so that it can be worked out again. Its rolls are in `attackMade`. */
  damageEntered: event(
    { unitId: id, damage: stored.count, natural12: stored.flag, takenBack: z.array(roll).optional() },
    { apply: leaveAlone, footprint: () => ({}) },
  ),

  rollsOwed: event(
    {
      hitId: newId,
      hit: z.object({
        playerId: id,
        unitId: id,
        attacker: end.nullable(),
        criticals: whole(0, 99),
        motive: z.boolean(),
        attackerSpecials: specials.readonly().optional(),
        rolls: z.array(roll),
      }),
    },
    {
      apply(battle, { hitId, hit }) {
        battle.owedHits[hitId] = hit;
      },
      footprint: ({ hitId }) => ({ changes: [hitId], reads: [SUBJECT.phase] }),
    },
  ),

  /** What they did to the card is in events of its own. */
  owedRollsMade: event(
    { hitId: newId, unitId: id, attacker: end.nullable(), rolls: z.array(roll), kill: z.boolean() },
    {
      apply(battle, { hitId }) {
        delete battle.owedHits[hitId];
      },
      footprint: ({ hitId, unitId }) => ({ changes: [hitId], reads: [SUBJECT.phase, unitId] }),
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
