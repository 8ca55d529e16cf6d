/** Which rolls of an area attack may be made a second time, and by whom. The phone and the server both judge them here. */

import { areaSubject } from '../../rules/area/resolve.ts';
import { A_POINT } from '../../rules/artillery/onTable.ts';
import type { Reroll } from '../combat/rerolls.ts';
import { isPieceParty, type Shot, type TargetParty } from '../combat/shot.ts';
import type { Party } from '../damage/party.ts';
import type { Roll } from '../damage/rolls.ts';
import { findPlayer } from '../engine/lookup.ts';
import type { ForceTable } from '../pilots/uses.ts';
import { findUnit } from '../units/unit.ts';
import type { AreaAttack } from './shot.ts';

/** The two ends of an area attack, as far as they are known before anything is ticked. */
export interface Pilots {
  attacker: Party;
  /** The unit that a blast is aimed at. */
  aimedAt?: TargetParty;
}

/** An attack that no pilot makes, such as a support card's. */
export function unpiloted(playerId: string): Pilots {
  return { attacker: { playerId, paper: {} } };
}

const NOBODY: Party = { playerId: '', paper: A_POINT };

function sideIdOf(table: ForceTable, party: Party): string | undefined {
  return ('unitId' in party ? findUnit(table, party.unitId) : findPlayer(table, party.playerId))?.side.id;
}

/** One roll of an area attack, as the ordinary attack that `rerollOffers` judges. */
export interface RollAsShot {
  shot: Shot;
  needs: number;
}

/** Undefined unless it is a roll to hit, or a target's own critical roll. Only an enemy has a say in a roll against it. */
export function asShot(
  table: ForceTable,
  { weapon, number, targets }: AreaAttack,
  { attacker, aimedAt }: Pilots,
  { purpose, subject }: Roll,
): RollAsShot | undefined {
  if (purpose !== 'toHit' && purpose !== 'critical') return undefined;
  const isLanding = purpose === 'toHit' && weapon.pattern === 'blast';
  const caught = targets.find((_, index) =>
    subject ? subject === areaSubject(index) : targets.length === 1,
  );
  if (!isLanding && !caught) return undefined;
  const struck = isLanding ? aimedAt : caught?.target;
  const isEnemy = struck && !isPieceParty(struck) && sideIdOf(table, struck) !== sideIdOf(table, attacker);
  return {
    shot: { attacker, target: isEnemy ? struck : NOBODY, attack: {} },
    needs: ((!isLanding && caught?.number) || number)?.total ?? 0,
  };
}

/** The attacker's uses serve the whole attack, and each target has its own. */
export function bearingOn(roll: Roll, at: number, earlier: readonly Reroll[]): Reroll[] {
  return earlier.filter(
    (made) =>
      made.at === at ||
      made.source !== 'Float Like a Butterfly' ||
      made.was.some(({ subject }) => subject === undefined || subject === roll.subject),
  );
}
