/** Strafing and bombing, which end in the area attack. */

import { z } from 'zod';
import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { BOMB_NAMES, BOMBS, type BombName } from '../../rules/aerospace/bombs.ts';
import type { Attack } from '../../rules/attack/attack.ts';
import { areaFields, caught } from '../area/schemas.ts';
import { type Caught, MOST_CAUGHT } from '../area/shot.ts';
import { refuseOutsideCombat, refuseToEnter, strikeArea } from '../area/strike.ts';
import { readAbilities } from '../combat/pilotUses.ts';
import * as schemas from '../combat/schemas.ts';
import { isPieceParty } from '../combat/shot.ts';
import { fliesAnotherAttack, targetIdOf } from '../combat/shotsMade.ts';
import { notify, type Participant, participantOf } from '../damage/harm.ts';
import { type Party, partyId } from '../damage/party.ts';
import { party } from '../damage/schemas.ts';
import { command } from '../engine/command.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import { refuseCarried } from '../units/aboard.ts';
import { addCombat } from '../units/endPhase.ts';
import { NO_COMBAT } from '../units/unit.ts';
import { bombOf, strafeOf } from './runs.ts';

/** A VTOL's `range` or `inches` are its height. */
const attack = schemas.attack
  .pick({
    range: true,
    inches: true,
    battery: true,
    overheat: true,
    damageValue: true,
    otherModifier: true,
    overrides: true,
  })
  .optional();

const cover = schemas.attack
  .pick({ woods: true, smoke: true, partialCover: true, hullDown: true })
  .extend({ targetNumber: whole(-20, 40).optional() });

interface SentRun {
  round: number;
  late?: boolean;
  attacker: Party;
  targets?: readonly Caught[];
}

function flyerOf(play: Play, sent: SentRun): Participant | Refusal {
  const attacker = refuseOutsideCombat(play, sent) ?? participantOf(play, sent.attacker, true);
  if (attacker instanceof Refusal) return attacker;
  const refusal = refuseToEnter(play, attacker, sent.targets) ?? refuseCarried(attacker.unit);
  if (refusal) return refusal;
  // Before any number is worked out, since a reserve must be refused just as a unit that does not exist.
  for (const { target } of sent.targets ?? []) {
    const victim = isPieceParty(target) ? undefined : participantOf(play, target, true);
    if (victim instanceof Refusal) return victim;
  }
  const id = partyId(sent.attacker);
  return id && sent.targets?.some(({ target }) => targetIdOf(target) === id)
    ? conflict('ownTarget', 'A unit cannot attack itself.')
    : attacker;
}

/** Counts the run as the unit's attack, and returns what the log adds about that. */
function spendRun(
  play: Play,
  attacker: Participant,
  { battery }: Attack,
  overheat: number,
  bomb?: BombName,
): string[] {
  const { unit, player, label } = attacker;
  const details = [...(battery ? [`${battery} arc`] : []), ...(overheat > 0 ? [`overheat ${overheat}`] : [])];
  readAbilities(play, attacker);
  if (!unit) {
    const marks = [{ key: 'heat', points: overheat, inEndPhase: true } as const];
    if (overheat > 0)
      notify(play, player.id, { key: 'toMark', unit: label, cause: { key: 'ownAttack' }, marks });
    return details;
  }
  const isFirst = !unit.combat?.attacks;
  const isAllowed =
    isFirst || fliesAnotherAttack(play.battle, unit, { battery }, bomb ? 'bombing' : 'strafe');
  play.emit({ type: 'runMade', unitId: unit.id, ...(bomb && { bomb }), ...(battery && { battery }) });
  addCombat(play, unit.id, { ...NO_COMBAT, attacks: 1, fired: true, overheat });
  return isAllowed ? details : [...details, 'not its first attack'];
}

export const runCommands = {
  /** All the units in the strip at once, so that it is one Undo. */
  strafe: command(
    'side',
    {
      ...areaFields,
      attacker: party,
      attack,
      targets: z
        .array(caught.extend({ cover: cover.optional() }))
        .min(1)
        .max(MOST_CAUGHT),
    },
    (play, { attack = {}, ...sent }) => {
      const attacker = flyerOf(play, sent);
      if (attacker instanceof Refusal) return attacker;
      const run = strafeOf(play.battle, { ...sent, attack });
      if (!run.allowed) return ruledOut(run);
      const details = [
        ...spendRun(play, attacker, attack, run.overheat),
        ...(attack.overrides?.damage === undefined ? [] : ['damage by override']),
      ];
      const pilots = { attacker: sent.attacker };
      return strikeArea(play, attacker, { ...run, deed: `${attacker.label} strafed`, details, pilots }, sent);
    },
    { resumes: true },
  ),

  /** One bomb, since each is rolled and scatters by itself. A paper unit is taken at its word about its load. */
  dropBomb: command(
    'side',
    { ...areaFields, attacker: party, attack, bomb: z.enum(BOMB_NAMES), marked: valid.flag },
    (play, { attack = {}, targets = [], ...sent }) => {
      const attacker = flyerOf(play, { ...sent, targets });
      if (attacker instanceof Refusal) return attacker;
      const name = `${BOMBS.rows[sent.bomb].label.toLowerCase()} bomb`;
      if (attacker.unit && !attacker.unit.bombs?.includes(sent.bomb))
        return conflict('noSuchBomb', `${attacker.label} has no ${name} aboard. Load its bombs on its card.`);
      const run = bombOf(play.battle, { ...sent, attack });
      if (!run.allowed) return ruledOut(run);
      const details = spendRun(play, attacker, {}, 0, sent.bomb);
      const { parts, total } = run.number;
      const deed = `${attacker.label} dropped ${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
      return strikeArea(
        play,
        attacker,
        {
          weapon: run.weapon,
          number: { parts, total },
          targets,
          deed,
          details,
          pilots: { attacker: sent.attacker },
        },
        sent,
      );
    },
    { resumes: true },
  ),
};
