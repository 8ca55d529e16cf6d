/** The `taunt` command: one roll to intimidate or enrage an enemy. */

import { z } from 'zod';
import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { TAUNT_KINDS, TAUNTS, tauntNumber } from '../../rules/attack/taunts.ts';
import { notify, participantOf } from '../damage/harm.ts';
import { partyId } from '../damage/party.ts';
import { party } from '../damage/schemas.ts';
import { command } from '../engine/command.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { ownParticipant } from '../field/crews.ts';
import { pilotSubject } from '../pilots/events.ts';
import { refuseCarried } from '../units/aboard.ts';
import { addCombat } from '../units/endPhase.ts';
import { combatantOf } from '../units/status.ts';
import { NO_COMBAT } from '../units/unit.ts';
import { placeMarker } from './markers.ts';
import { readAbilities } from './pilotUses.ts';
import { combatantOfParty } from './shot.ts';
import { tauntsBy, tauntsLeft } from './taunts.ts';

const kind = z.enum(TAUNT_KINDS);

export const tauntEvents = {
  taunted: event(
    { unitId: stored.newId, kind, victimId: stored.label.optional() },
    {
      apply(battle, { unitId, kind, victimId }) {
        const { round } = battle;
        const recent = tauntsBy(battle, unitId).filter(
          (made) => made.round >= round - 1 && !(made.round === round && made.kind === kind),
        );
        battle.taunts[unitId] = [...recent, { round, kind, ...(victimId && { victimId }) }];
      },
      footprint: ({ unitId }) => ({ changes: [pilotSubject(unitId)], reads: [SUBJECT.phase, unitId] }),
    },
  ),
};

export const tauntCommands = {
  taunt: command(
    'side',
    { round: valid.round, kind, unitId: valid.id, target: party, dice: valid.twoDice, byApp: valid.flag },
    (play, { round, kind, unitId, target, dice, byApp }) => {
      const own = refuseUnlessAt(play.battle, round, 'combat') ?? ownParticipant(play, { unitId });
      if (own instanceof Refusal) return own;
      const victim = participantOf(play, target);
      if (victim instanceof Refusal) return victim;
      const unit = must(own.unit, 'a unit');
      if (victim.side.id === own.side.id) return conflict('ownTarget', `A unit can ${kind} only an enemy.`);
      const carried = refuseCarried(unit) ?? refuseCarried(victim.unit);
      if (carried) return carried;
      const enemy = must(combatantOfParty(play.battle, target), 'a unit');
      const number = tauntNumber(kind, combatantOf(unit), enemy, play.battle.settings.rules);
      if (!number.allowed) return ruledOut(number);
      const { marker, isAttack } = TAUNTS.rows[kind];
      if (!tauntsLeft(play.battle, unit).includes(kind))
        return conflict(
          'alreadyTried',
          `${own.label} has ${isAttack ? 'made its attack' : 'tried that'} in this round already.`,
        );

      const total = play.twoDice(dice);
      const works = total >= number.total;
      readAbilities(play, own, victim);
      play.emit({ type: 'taunted', unitId, kind, ...(works && { victimId: partyId(target) }) });
      if (isAttack) addCombat(play, unitId, { ...NO_COMBAT, attacks: 1 });
      if (works) {
        placeMarker(play, target, marker);
        const cause = { key: 'attack', by: own.label } as const;
        notify(play, victim.player.id, {
          key: 'toMark',
          unit: victim.label,
          cause,
          marks: [{ key: 'marker', marker }],
        });
      }
      const roll = `needed ${number.total}, rolled ${total}${dice === 'roll' || byApp ? ', app dice' : ''}`;
      return `${own.label} ${works ? marker : `failed to ${kind}`} ${victim.label} (${roll})`;
    },
    { resumes: true },
  ),
};
