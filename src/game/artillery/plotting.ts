/** Off-board fire. All may know that a gun has fired. Its point, munition, spotter and time of flight are secret until it is due. */

import { z } from 'zod';
import { conflict, malformed, Refusal, ruledOut } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { FLIGHT_INCHES, MOST_SHELLS_SEEN } from '../../rules/artillery/offBoard.ts';
import { SHELLS } from '../../rules/artillery/shells.ts';
import { areaFields } from '../area/schemas.ts';
import { refuseOutsideCombat, refuseToEnter, strikeArea } from '../area/strike.ts';
import { readAbilities } from '../combat/pilotUses.ts';
import { findSpotter } from '../combat/spotters.ts';
import { endOf, type Participant } from '../damage/harm.ts';
import { party } from '../damage/schemas.ts';
import { command } from '../engine/command.ts';
import { playerOrStandIn } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { isInsider } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { aimPlot, barrelsOf, landingNumber } from './aim.ts';
import { loadFields, onlyUnitOf, spendShot, standing, tagNote } from './firing.ts';
import { engulf } from './inferno.ts';
import {
  batteryIdOf,
  enemyOf,
  gunnerOf,
  isDue,
  isSameUnit,
  MOST_INCHES,
  MOST_ROUNDS,
  type ShellInFlight,
} from './state.ts';

const MOST_IN_FLIGHT = 200;
const INCHES = `must be from 0 to ${MOST_INCHES} inches`;
const NO_SUCH_SHELL = conflict('noSuchShell', 'That shell has landed already, or is not due.');

/** Other sides are told that a shell which is not due does not exist. */
function findShell({ battle, who }: Play, shellId: string): { side: Side; shell: ShellInFlight } | Refusal {
  for (const side of battle.sides) {
    const shell = side.gunnery?.shells.find(({ id }) => id === shellId);
    if (shell && (isDue(battle, shell) || isInsider(who, side.id))) return { side, shell };
  }
  return NO_SUCH_SHELL;
}

/** It lands whatever has become of its gun. */
function firerOf({ battle }: Play, side: Side, shell: ShellInFlight): Participant | Refusal {
  const { playerId, unitId, label } = shell.by;
  const player = playerOrStandIn(side, playerId);
  if (!player) return conflict('noGunner', `${side.name} has no player left to land that shell.`);
  return { side, player, label, unit: unitId && player.id === playerId ? battle.units[unitId] : undefined };
}

export const plottingCommands = {
  plotShell: command(
    'insider',
    {
      round: valid.round,
      late: valid.flag,
      ...loadFields,
      point: valid.name.optional(),
      inches: z.number(INCHES).min(0, INCHES).max(MOST_INCHES, INCHES).optional(),
      rounds: whole(0, MOST_ROUNDS).optional(),
      prePlotted: valid.flag,
      spotter: z
        .strictObject({
          unitId: valid.id.optional(),
          probe: valid.flag,
          recon: valid.flag,
          attacked: valid.flag,
        })
        .optional(),
      counterBattery: z.strictObject({ target: party, shellsSeen: whole(1, MOST_SHELLS_SEEN) }).optional(),
    },
    (play, sent) => {
      const { counterBattery, shell, prePlotted } = sent;
      const attacker = refuseOutsideCombat(play, sent) ?? standing(play, sent.attacker);
      if (attacker instanceof Refusal) return attacker;
      const { side, player, unit, label } = attacker;
      const denied = play.refuseFor({ sideId: side.id });
      if (denied) return denied;
      if (counterBattery && (sent.point || sent.spotter || prePlotted))
        return malformed('counterBattery: it is aimed at a gun, so it has no point and no spotter.');
      const enemy = counterBattery && standing(play, counterBattery.target);
      if (enemy instanceof Refusal) return enemy;
      if (enemy?.side === side)
        return conflict('ownTarget', "Counter-battery fire is aimed at another side's gun.");
      const point = enemy?.label ?? sent.point;
      if (!point) return malformed('point: say where it is aimed.');
      const spotterId = sent.spotter?.unitId;
      const spotter = spotterId && findSpotter(play, attacker, { unitId: spotterId });
      if (spotter instanceof Refusal) return spotter;
      const aimed = aimPlot(play.battle, { ...sent, shellsSeen: counterBattery?.shellsSeen });
      if (!aimed.allowed) return ruledOut(aimed);
      const { weapon, number, rounds } = aimed;
      if (rounds === null)
        return malformed(
          `rounds: say how long it flies, or give a distance of up to ${FLIGHT_INCHES.rows.at(-1)} inches.`,
        );
      if ((side.gunnery?.shells.length ?? 0) >= MOST_IN_FLIGHT)
        return conflict('limit', `A side has at most ${MOST_IN_FLIGHT} shells in flight.`);

      const excess = spendShot(play, attacker, sent, false);
      if (excess instanceof Refusal) return excess;
      play.actAs(player.id);
      play.guard(side.id);
      const name =
        counterBattery && 'paper' in counterBattery.target ? counterBattery.target.name : undefined;
      const plot = {
        id: play.newId('s'),
        batteryId: batteryIdOf(sent.attacker, sent.gun),
        by: { ...endOf(attacker), playerId: player.id },
        firedRound: sent.round,
        landsRound: sent.round + rounds,
        point,
        weapon,
        number,
        ...(shell && { shell }),
        ...(prePlotted && { prePlotted }),
        ...(enemy && { enemy: { playerId: enemy.player.id, unitId: enemy.unit?.id ?? null, name } }),
        ...(spotterId && { spotterId }),
      };
      play.emit({ type: 'shellPlotted', sideId: side.id, plot, barrels: barrelsOf(unit, sent.gun) });
      return `${label} plotted a shot of its ${aimed.gun.label}${excess.map((note) => ` (${note})`).join('')}`;
    },
    { resumes: true },
  ),

  landShell: command(
    'side',
    {
      shellId: valid.newId,
      watched: valid.flag,
      lucky: valid.flag,
      targetNumber: whole(-20, 40).optional(),
      ...areaFields,
    },
    (play, sent) => {
      const { shellId, targets = [] } = sent;
      const found = refuseOutsideCombat(play, sent) ?? findShell(play, shellId);
      if (found instanceof Refusal) return found;
      const { side, shell } = found;
      const { weapon, point } = shell;
      const enemy = enemyOf(shell);
      if (!isDue(play.battle, shell))
        return conflict('notDue', `That shell lands in round ${shell.landsRound}.`);
      const attacker = firerOf(play, side, shell);
      if (attacker instanceof Refusal) return attacker;
      const denied = refuseToEnter(play, attacker, targets);
      if (denied) return denied;
      const isBlast = weapon.pattern === 'blast';
      const target = isBlast ? undefined : onlyUnitOf(targets);
      if (target instanceof Refusal) return target;
      if (targets.some(({ aimedAt }) => aimedAt))
        return malformed('targets: an off-board shell is aimed at none of them.');
      if (target && enemy && !isSameUnit(target, enemy))
        return conflict('wrongTarget', `That shell is aimed at ${point}.`);
      const details = [
        `plotted in round ${shell.firedRound}`,
        ...(shell.prePlotted ? ['pre-plotted'] : []),
        ...(target && shell.shell && SHELLS.rows[shell.shell].homes ? tagNote(play, target) : []),
      ];
      const deed = `A shell from the ${weapon.label} of ${attacker.label} came down at ${point}`;
      const pilots = { attacker: gunnerOf(shell, attacker.player.id, sent.lucky) };
      const number = landingNumber(shell, sent);
      const attack = { deed, details, weapon, number, targets, indirect: true, pilots };
      if (sent.rerolls) readAbilities(play, attacker);
      return strikeArea(play, attacker, attack, sent, ({ landing }) => {
        engulf(play, weapon, targets);
        const blast = landing?.hit ? 'onTarget' : 'scattered';
        play.emit({ type: 'shellEnded', sideId: side.id, shellId, how: landing ? blast : 'arrived' });
      });
    },
    { resumes: true },
  ),

  /** For a homing round that finds no target, and for a plot that was a mistake. */
  dropShell: command('side', { shellId: valid.newId }, (play, { shellId }) => {
    const found = findShell(play, shellId);
    if (found instanceof Refusal) return found;
    const { side, shell } = found;
    const denied = play.refuseFor({ sideId: side.id });
    if (denied) return denied;
    play.actAs(shell.by.playerId);
    play.emit({ type: 'shellEnded', sideId: side.id, shellId, how: 'lost' });
    if (isDue(play.battle, shell)) return `A shell from ${shell.by.label} was lost at ${shell.point}`;
    play.guard(side.id);
    return `A plot of ${shell.by.label} was struck out`;
  }),
};
