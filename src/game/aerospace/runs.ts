/** A strafe or a bomb as players describe it, turned into an area attack. The phone and the server both go through here. */

import { aimBomb, aimStrafe, type BombRun, type Strafe, strafeNumber } from '../../rules/aerospace/runs.ts';
import { A_POINT } from '../../rules/artillery/onTable.ts';
import type { Attack } from '../../rules/attack/attack.ts';
import type { TargetNumber } from '../../rules/attack/targetNumber.ts';
import { impossible, type Ruling } from '../../rules/working.ts';
import { type AreaAttack, type AreaContext, type Caught, labelOfParty } from '../area/shot.ts';
import { aimShot, combatantOfParty } from '../combat/shot.ts';
import type { Party } from '../damage/party.ts';

/** What shields one unit in a strip, and its number if the table sets that. */
export type Cover = Pick<Attack, 'woods' | 'smoke' | 'partialCover' | 'hullDown'> & { targetNumber?: number };

export interface Strafed extends Omit<Caught, 'number'> {
  cover?: Cover;
}

export interface StrafingRun {
  attacker: Party;
  attack: Attack;
  targets: readonly Strafed[];
}

/** Stands in for a target, for what a number owes to the attacker, the weather and the light alone. */
export const ON_THE_GROUND: Party = { playerId: '', paper: A_POINT };

const GONE = impossible('notInGame', 'One of those units is not in the game.');

export function strafeNumberOf(
  table: AreaContext,
  { attacker, attack }: Omit<StrafingRun, 'targets'>,
  { target, cover: { targetNumber, ...cover } = {} }: Strafed,
): Ruling<TargetNumber> {
  const aimed = aimShot(table, {
    attacker,
    target,
    attack: { ...attack, ...cover, overrides: { targetNumber } },
  });
  return aimed ? strafeNumber(aimed.attacker, aimed.target, aimed.attack, table.settings.rules) : GONE;
}

export function strafeOf(table: AreaContext, run: StrafingRun): Ruling<Strafe & AreaAttack> {
  const attacker = combatantOfParty(table, run.attacker);
  const strafe = attacker ? aimStrafe(attacker, run.attack, table.settings.rules) : GONE;
  if (!strafe.allowed) return strafe;
  const targets: Caught[] = [];
  for (const strafed of run.targets) {
    const number = strafeNumberOf(table, run, strafed);
    const { cover: _, ...caught } = strafed;
    if (!number.allowed)
      return impossible(
        number.code,
        `${labelOfParty(table, caught.target) ?? 'A target'}: ${number.message}`,
      );
    targets.push({ ...caught, number: { parts: number.parts, total: number.total } });
  }
  return { ...strafe, number: null, targets };
}

export function bombOf(
  table: AreaContext,
  { attacker, ...run }: BombRun & { attacker: Party },
): ReturnType<typeof aimBomb> {
  const aimed = aimShot(table, { attacker, target: ON_THE_GROUND, attack: run.attack });
  return aimed ? aimBomb(aimed.attacker, { ...run, attack: aimed.attack }, table.settings.rules) : GONE;
}
