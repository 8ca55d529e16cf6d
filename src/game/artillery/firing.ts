/** The `fireGun` command, and what every shot of a gun has in common. */

import { z } from 'zod';
import { conflict, malformed, Refusal, ruledOut } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import type { SpecialCode } from '../../rules/abilities/table.ts';
import { GUN_CODES } from '../../rules/artillery/guns.ts';
import { SHELL_NAMES, SHELLS } from '../../rules/artillery/shells.ts';
import { areaFields } from '../area/schemas.ts';
import { type Caught, labelOfParty } from '../area/shot.ts';
import { refuseOutsideCombat, refuseToEnter, strikeArea } from '../area/strike.ts';
import { readAbilities } from '../combat/pilotUses.ts';
import { attack } from '../combat/schemas.ts';
import { aimShot, isPieceParty } from '../combat/shot.ts';
import { findSpotter, nameSpotter } from '../combat/spotters.ts';
import { type Participant, participantOf } from '../damage/harm.ts';
import type { Party } from '../damage/party.ts';
import { party } from '../damage/schemas.ts';
import { command } from '../engine/command.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { refuseCarried } from '../units/aboard.ts';
import { addCombat } from '../units/endPhase.ts';
import { NO_COMBAT } from '../units/unit.ts';
import { aimOrder, barrelsOf, isDesignated, shotOfOrder, shotsFired } from './aim.ts';
import { engulf } from './inferno.ts';
import { batteryIdOf, isSameUnit } from './state.ts';

/** Far more than any table has. Paper guns are told apart by their names, so anyone could make ever more. */
const MOST_BATTERIES = 200;

export const loadFields = {
  attacker: party,
  gun: z.enum(GUN_CODES),
  shell: z.enum(SHELL_NAMES).optional(),
  weaponHits: whole(0, 20).optional(),
};

/** A unit that is on the table in its own right, and not inside another. */
export function standing(play: Play, named: Party): Participant | Refusal {
  const found = participantOf(play, named, true);
  return (!(found instanceof Refusal) && refuseCarried(found.unit)) || found;
}

/** Counts one of the gun's attacks. Returns what the log should say of it: one too many is left to the table. */
export function spendShot(
  play: Play,
  { side, player, unit }: Participant,
  { attacker, gun }: { attacker: Party; gun: SpecialCode },
  isOnTable: boolean,
): string[] | Refusal {
  const { batteries } = play.battle;
  const batteryId = batteryIdOf(attacker, gun);
  if (!batteries[batteryId] && Object.keys(batteries).length >= MOST_BATTERIES)
    return conflict('limit', `A game has at most ${MOST_BATTERIES} guns.`);
  const barrels = barrelsOf(unit, gun);
  const isOneTooMany = unit !== undefined && shotsFired(play.battle, attacker, gun) >= barrels;
  const onPaper = 'paper' in attacker && { name: attacker.name, skill: attacker.paper.skill };
  play.emit({
    type: 'gunFired',
    batteryId,
    battery: { playerId: player.id, unitId: unit?.id ?? null, ...onPaper, gun },
    ...(isOnTable && { onTable: { sideId: side.id, barrels } }),
  });
  // It leaves the unit its own attack, but a unit that has fired does not cool down.
  if (unit) addCombat(play, unit.id, { ...NO_COMBAT, fired: true });
  return isOneTooMany ? ['more often than its card allows'] : [];
}

/** The one unit that a homing round or a missile is for. */
export function onlyUnitOf(targets: readonly Caught[]): Party | Refusal {
  const [only, ...others] = targets;
  return only && others.length === 0 && !isPieceParty(only.target)
    ? only.target
    : malformed('targets: this round is for one unit.');
}

export function tagNote(play: Play, target: Party): string[] {
  return isDesignated(play.battle, target) ? [] : ['no TAG hit was entered'];
}

function isAimedAt({ target: caught }: Caught, target: Party | undefined): boolean {
  return target !== undefined && !isPieceParty(caught) && isSameUnit(caught, target);
}

export const firingCommands = {
  /** One shot at something on the table, with all its rolls. */
  fireGun: command(
    'side',
    {
      ...loadFields,
      target: party.optional(),
      spotter: party.optional(),
      spotterTag: valid.flag,
      attack: attack.optional(),
      ...areaFields,
    },
    (play, sent) => {
      const { targets = [], attack = {} } = sent;
      const attacker = refuseOutsideCombat(play, sent) ?? standing(play, sent.attacker);
      if (attacker instanceof Refusal) return attacker;
      const denied = refuseToEnter(play, attacker, targets);
      if (denied) return denied;
      const shell = sent.shell && SHELLS.rows[sent.shell];
      const isBlast = !shell?.homes && !shell?.atAircraft;
      const indirect = attack.kind === 'indirect';
      if (attack.kind && attack.kind !== 'weapon' && !indirect)
        return malformed('attack.kind: artillery fires directly or indirectly.');
      if (indirect && !isBlast)
        return malformed(`attack.kind: ${shell?.label} rounds are not fired indirectly.`);
      if ((sent.spotter || sent.spotterTag) && !indirect)
        return malformed('spotter: only indirect fire has one.');
      const target = isBlast ? sent.target : onlyUnitOf(targets);
      if (target instanceof Refusal) return target;
      if (targets.some((caught) => caught.aimedAt && !isAimedAt(caught, target)))
        return malformed('targets: only the unit that is its `target` can be aimed at.');
      const victim = target && standing(play, target);
      if (victim instanceof Refusal) return victim;
      if (attacker.unit && attacker.unit === victim?.unit)
        return conflict('ownTarget', 'A unit cannot attack itself.');
      const spotter = sent.spotter && findSpotter(play, attacker, sent.spotter);
      if (spotter instanceof Refusal) return spotter;

      const order = { ...sent, target, attack };
      const aimed = aimOrder(play.battle, order);
      if (!aimed.allowed) return ruledOut(aimed);
      const { weapon, number } = aimed;
      readAbilities(play, attacker, spotter);
      if (sent.spotter && spotter) {
        const attacks = aimShot(play.battle, shotOfOrder(order))?.attack.spotterAttacked === true;
        nameSpotter(play, sent.spotter, spotter, { targetId: undefined, attacks });
      }
      const excess = spendShot(play, attacker, sent, true);
      if (excess instanceof Refusal) return excess;
      const at = isBlast ? ` at ${(target && labelOfParty(play.battle, target)) ?? 'a point'}` : '';
      const details = [
        ...(indirect ? ['indirect'] : []),
        ...(spotter ? [`spotted by ${spotter.label}`] : []),
        ...(shell?.homes && target ? tagNote(play, target) : []),
        ...excess,
      ];
      const deed = `${attacker.label} fired its ${weapon.label}${at}`;
      const pilots = { attacker: sent.attacker, aimedAt: target };
      const told = { deed, details, weapon, number, targets, indirect, pilots };
      return strikeArea(play, attacker, told, sent, () => engulf(play, weapon, targets));
    },
    { resumes: true },
  ),
};
