/** Placing the Initiative tokens, and saying that a holder is jammed. */

import { z } from 'zod';
import { conflict, Refusal } from '../../common/refusal.ts';
import { INITIATIVE_TOKEN_NAMES, INITIATIVE_TOKENS } from '../../rules/force/initiative.ts';
import type { Part } from '../../rules/working.ts';
import { command } from '../engine/command.ts';
import { event, SUBJECT } from '../engine/event.ts';
import { sideOf } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as stored from '../engine/stored.ts';
import * as valid from '../engine/validation.ts';
import { PILOT_OPTIONS } from '../pilots/events.ts';
import { playsAbilities } from '../settings/settings.ts';
import { enterRoll } from '../turns/roundCommands.ts';
import { ownUnitOnTable } from '../units/find.ts';
import { unitLabel } from '../units/unit.ts';
import { cardBonusOf, NO_TOKENS, type SideTokens, tokensOf } from './initiative.ts';

const token = z.enum(INITIATIVE_TOKEN_NAMES);
const OPTION = `${SUBJECT.settings}.initiativeBonuses`;
const NOT_PLAYED = conflict('optionOff', 'This game is played without Initiative bonuses.');

function subjectOf(sideId: string): string {
  return `${sideId}.tokens`;
}

export const tokenEvents = {
  tokensSet: event(
    {
      sideId: stored.newId,
      tokens: z.strictObject({
        holderIds: z.partialRecord(token, stored.id),
        fixed: z.boolean(),
        jammedIds: z.array(stored.id),
      }),
    },
    {
      apply(battle, { sideId, tokens }) {
        battle.initiativeTokens[sideId] = tokens;
      },
      footprint: ({ sideId }) => ({
        changes: [subjectOf(sideId)],
        reads: [SUBJECT.phase, SUBJECT.anyRoster, OPTION],
      }),
    },
  ),
};

function change(play: Play, sideId: string, changed: Partial<SideTokens>): void {
  const tokens = { ...(play.battle.initiativeTokens[sideId] ?? NO_TOKENS), ...changed };
  play.emit({ type: 'tokensSet', sideId, tokens });
}

/** What the cards add to a roll that is being entered. A side's first roll with tokens fixes them. */
export function initiativeParts(play: Play, sideId: string): Part[] {
  const side = sideOf(play.battle, sideId);
  const held = tokensOf(play.battle, side);
  if (playsAbilities(play.battle.settings)) play.read(...PILOT_OPTIONS);
  if (held.length > 0) play.read(OPTION, subjectOf(sideId));
  if (play.battle.settings.initiativeBonuses && held.some(({ candidates }) => candidates.length > 0)) {
    const holderIds = Object.fromEntries(held.map(({ token, holder }) => [token, holder?.id]));
    change(play, sideId, { holderIds, fixed: true });
  }
  return cardBonusOf(play.battle, side);
}

export const tokenCommands = {
  placeToken: command('side', { token, unitId: valid.id }, (play, { token, unitId }) => {
    const place = play.battle.settings.initiativeBonuses ? ownUnitOnTable(play, unitId) : NOT_PLAYED;
    if (place instanceof Refusal) return place;
    const { side, unit } = place;
    const { label } = INITIATIVE_TOKENS.rows[token];
    const { holderIds, fixed } = play.battle.initiativeTokens[side.id] ?? NO_TOKENS;
    if (fixed)
      return conflict('tokensFixed', `${side.name} has rolled with its tokens, so they stay where they are.`);
    const held = tokensOf(play.battle, side).find((each) => each.token === token);
    if (!held?.candidates.some(({ id }) => id === unitId))
      return conflict('noToken', `${unitLabel(unit)} has not earned the ${label} token.`);
    if (holderIds[token] === unitId) return conflict('noChange', `${unitLabel(unit)} holds it already.`);
    change(play, side.id, { holderIds: { ...holderIds, [token]: unitId } });
    return `${unitLabel(unit)} holds the ${label} token`;
  }),

  /** A roll that the side has entered already is added up again. */
  jamToken: command(
    'side',
    { round: valid.round, unitId: valid.id, jammed: z.boolean() },
    (play, { round, unitId, jammed }) => {
      const place =
        refuseUnlessAt(play.battle, round, 'initiative') ??
        (play.battle.settings.initiativeBonuses ? ownUnitOnTable(play, unitId) : NOT_PLAYED);
      if (place instanceof Refusal) return place;
      const { side, unit } = place;
      const label = unitLabel(unit);
      const held = tokensOf(play.battle, side).find(({ holder }) => holder?.id === unitId);
      if (!held) return conflict('noToken', `${label} holds no Initiative token.`);
      if (held.jammed === jammed) return conflict('noChange', `${label} is marked so already.`);
      const others = (play.battle.initiativeTokens[side.id] ?? NO_TOKENS).jammedIds.filter(
        (id) => id !== unitId,
      );
      change(play, side.id, { jammedIds: jammed ? [...others, unitId] : others });
      const roll = play.battle.initiative.rolls[side.id];
      if (roll) play.remark(`${side.name}'s roll is now ${enterRoll(play, side, roll.dice)}`);
      return `${label} is ${jammed ? 'in an enemy field' : 'clear of enemy fields'} for Initiative`;
    },
    { resumes: true },
  ),
};
