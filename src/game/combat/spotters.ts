/** Naming a spotter, as part of the attack that it spots for. */

import { z } from 'zod';
import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { canSpot } from '../../rules/attack/support.ts';
import { notify, type Participant, participantOf } from '../damage/harm.ts';
import { type Party, partyId } from '../damage/party.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import * as stored from '../engine/stored.ts';
import { refuseCarried } from '../units/aboard.ts';
import { noShotSubject } from './noShot.ts';
import { type Aimed, combatantOfParty, type Shot } from './shot.ts';
import { targetIdOf } from './shotsMade.ts';
import { heldFireWarnings, spotterWarnings, spottingOf } from './spotting.ts';

/** It is apart from the card, so that hits on a spotter can still be undone one by one. */
export function spottingSubject(spotterId: string): string {
  return `${spotterId}.spotting`;
}

export const spotterEvents = {
  spotterNamed: event(
    {
      spotterId: stored.label.regex(/^[a-z][\d-]+(:|$)/),
      targetId: stored.label.optional(),
      attacks: z.boolean(),
    },
    {
      apply(battle, { spotterId, targetId, attacks }) {
        battle.spotters[spotterId] = { ...(targetId && { targetId }), attacks };
      },
      footprint: ({ spotterId }) => ({ changes: [spottingSubject(spotterId)], reads: [SUBJECT.phase] }),
    },
  ),
};

/** The friend that spots for this attacker, or why it cannot. */
export function findSpotter(play: Play, attacker: Participant, party: Party): Participant | Refusal {
  const spotter = participantOf(play, party, true);
  if (spotter instanceof Refusal) return spotter;
  if (spotter.side.id !== attacker.side.id || (spotter.unit && spotter.unit.id === attacker.unit?.id))
    return conflict('cannotSpot', "A spotter is another unit of the attacker's side.");
  const carried = refuseCarried(spotter.unit);
  if (carried) return carried;
  const ruling = canSpot(must(combatantOfParty(play.battle, party), 'a unit'), play.battle.settings.rules);
  return ruling.allowed ? spotter : ruledOut(ruling);
}

/** From now on its own attacks take the modifier for spotting. A paper player is told so. */
export function nameSpotter(
  play: Play,
  party: Party,
  spotter: Participant,
  spotting: { targetId: string | undefined; attacks: boolean },
): void {
  const spotterId = partyId(party);
  if (!spotter.unit && spotting.attacks && !spottingOf(play.battle, party))
    notify(play, spotter.player.id, {
      key: 'toMark',
      unit: spotter.label,
      cause: { key: 'spotting' },
      marks: [{ key: 'spotting' }],
    });
  if (!spotterId) return;
  play.read(spotterId, noShotSubject(spotterId));
  play.emit({ type: 'spotterNamed', spotterId, ...spotting });
}

/** Names the spotter, and has the log say where either attack was rolled without its modifier. */
export function noteSpotting(
  play: Play,
  shot: Shot,
  { attack }: Aimed,
  spotter: Participant | undefined,
): void {
  const targetId = targetIdOf(shot.target);
  const warnings = [
    ...heldFireWarnings(play.battle, shot.attacker),
    ...(shot.spotter ? spotterWarnings(play.battle, shot.spotter, targetId) : []),
  ];
  for (const warning of warnings) play.remark(warning.charAt(0).toLowerCase() + warning.slice(1, -1));
  if (shot.spotter && spotter)
    nameSpotter(play, shot.spotter, spotter, { targetId, attacks: attack.spotterAttacked === true });
}
