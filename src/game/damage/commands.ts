/** Plain damage, and the rolls that a hit still owes. */

import { conflict, Refusal } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { capitalised } from '../../common/words.ts';
import { resolveDamage, resolveOwedRolls } from '../../rules/damage/resolve.ts';
import { command, type Outcome } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { findPlayer, must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { describeHarm, harmFacts } from '../units/changes.ts';
import { combatantOf } from '../units/status.ts';
import { appDiceNote, inflict, isKill, oweRolls, participantOf, recordDamage, resolveRolls } from './harm.ts';
import { hitsOwed, withoutRolls } from './owed.ts';
import type { SentDice } from './rolls.ts';
import { dice, hitDice } from './schemas.ts';

const NOT_OWED = conflict('notOwed', 'That hit needs no more rolls.');

function rollOwed(play: Play, hitId: string, sent: SentDice): Outcome {
  const hit = hitsOwed(play.battle).find(({ id }) => id === hitId);
  if (!hit) return NOT_OWED;
  const { unitId, attacker } = hit;
  const victim = participantOf(play, { unitId });
  if (victim instanceof Refusal) return victim;
  const unit = combatantOf(must(victim.unit, 'a unit'));
  const rolled = resolveRolls(
    play,
    (totals) => resolveOwedRolls(unit, hit, play.battle.settings.rules, totals),
    {
      ...sent,
      rolls: [...hit.rolls, ...(sent.rolls ?? [])],
    },
  );
  if (rolled instanceof Refusal) return rolled;
  const { outcome: harm, used } = rolled;
  const rolls = used.filter((roll) => !hit.rolls.includes(roll));
  play.emit({ type: 'owedRollsMade', hitId, unitId, attacker, rolls, kill: isKill(play, victim, harm) });
  inflict(play, victim, harm, { key: 'damage', points: 0 });
  const results = [...describeHarm(harmFacts(harm)), ...appDiceNote(used)].join(', ');
  return `${attacker ? `the hit by ${attacker.label}` : 'the damage'} on ${victim.label} was finished (${results})`;
}

/** No round ends on a hit without its rolls. */
export function rollAllOwed(play: Play): Refusal | undefined {
  for (const hitId of Object.keys(play.battle.owedHits)) {
    const outcome = rollOwed(play, hitId, { rollRest: true });
    if (typeof outcome === 'string') play.remark(outcome);
    else if (outcome !== NOT_OWED) return outcome;
  }
  return undefined;
}

export const damageCommands = {
  /** Damage from anything else: a fall, artillery, or a paper player who has done their own sums. */
  takeDamage: command(
    'side',
    { unitId: valid.id, damage: whole(1, LIMITS.damage), natural12: valid.flag, ...hitDice },
    (play, sent) => {
      const { unitId, damage, natural12, takenBack } = sent;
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
      const { outcome, used, lacking } = rolled;
      const harm = lacking.length > 0 ? withoutRolls(outcome) : outcome;
      play.actAs(victim.player.id);
      play.emit({ type: 'damageEntered', unitId, damage, natural12, takenBack });
      recordDamage(play, victim, harm, used);
      for (const clause of [...describeHarm(harmFacts(harm)), ...appDiceNote(used)]) play.remark(clause);
      inflict(play, victim, harm, { key: 'damage', points: damage });
      if (lacking.length > 0) oweRolls(play, 'target', victim, harm, used);
      return `${victim.label} took ${damage} damage`;
    },
  ),

  /** Either end of the hit may make its rolls. */
  finishHit: command('side', { hitId: valid.newId, ...dice }, (play, { hitId, ...sent }) => {
    const hit = play.battle.owedHits[hitId];
    if (!hit) return NOT_OWED;
    const victim = participantOf(play, { unitId: hit.unitId });
    if (victim instanceof Refusal) return NOT_OWED;
    const roller = findPlayer(play.battle, hit.playerId) ?? victim;
    const denied = play.refuseFor({ sideId: victim.side.id }) && play.refuseFor({ sideId: roller.side.id });
    if (denied) return denied;
    play.actAs(hit.playerId);
    const outcome = rollOwed(play, hitId, sent);
    return typeof outcome === 'string' ? capitalised(outcome) : outcome;
  }),
};
