/** Damage to units from any cause, and what their players are told of it. */

import { Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { resolveDamage } from '../../rules/damage/resolve.ts';
import { command } from '../engine/command.ts';
import type { Concern } from '../engine/concern.ts';
import { LIMITS } from '../engine/limits.ts';
import { must } from '../engine/lookup.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import * as valid from '../engine/validation.ts';
import { describeHarm, harmFacts } from '../units/changes.ts';
import { combatantOf } from '../units/status.ts';
import { damageEvents } from './events.ts';
import { appDiceNote, inflict, participantOf, recordDamage, resolveRolls } from './harm.ts';
import type { Notice } from './notices.ts';
import { dice } from './schemas.ts';

export interface DamageState {
  /** By id. They last until the next Movement. */
  notices: Record<string, Notice>;
}

const initial: DamageState = { notices: {} };

const commands = {
  /** Damage from anything else: a fall, artillery, or a paper player who has done their own sums. */
  takeDamage: command(
    'side',
    { unitId: valid.id, damage: whole(1, LIMITS.damage), natural12: valid.flag, ...dice },
    (play, sent) => {
      const { unitId, damage, natural12 } = sent;
      const victim = participantOf(play, { unitId });
      if (victim instanceof Refusal) return victim;
      const denied = play.refuseFor({ sideId: victim.side.id });
      if (denied) return denied;
      const unit = combatantOf(must(victim.unit, 'a unit'));
      const rolled = resolveRolls(
        play,
        (totals) => resolveDamage(unit, damage, play.battle.settings.rules, totals, { natural12 }),
        sent,
      );
      if (rolled instanceof Refusal) return rolled;
      const { outcome: harm, used } = rolled;
      play.actAs(victim.player.id);
      recordDamage(play, victim, harm, used);
      inflict(play, victim, harm, { key: 'damage', points: damage });
      for (const clause of [...describeHarm(harmFacts(harm)), ...appDiceNote(used)]) play.remark(clause);
      return `${victim.label} took ${damage} damage`;
    },
  ),
};

const shownNotices = byId(
  shown<Notice>({
    playerId: true,
    unitId: true,
    text: true,
    facts: shown({
      key: true,
      unit: true,
      cause: shown({ key: true, by: true, points: true }),
      marks: eachOf(
        shown({ key: true, points: true, sure: true, onStructure: true, fall: true, inEndPhase: true }),
      ),
      by: true,
      damage: true,
      heat: true,
    }),
  }),
);

export const damage = {
  initial,
  commands,
  events: damageEvents,
  after: {
    // Notices last through Initiative, for a player who was told just as the round ended.
    movementBegan(battle): void {
      battle.notices = {};
    },
  },
  view: ({ battle }): DamageState => ({ notices: shownNotices(battle.notices) }),
} satisfies Concern;
