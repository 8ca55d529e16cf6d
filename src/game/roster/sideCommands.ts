import { conflict, malformed } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { signed } from '../../rules/working.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { allPlayers, findSide, NO_SUCH_SIDE, sideOf } from '../engine/lookup.ts';
import { isInsider, NOT_INSIDER } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import { beginHiddenEdit, hiddenEditLine } from '../units/hiding.ts';
import { hidesSomething } from './secrets.ts';

const { id, name, color, identity, initiativeBonus } = valid;

export const sideCommands = {
  addSide: command('editor', { name, color }, (play, { name, color }) => {
    if (play.battle.sides.length >= LIMITS.sides)
      return conflict('limit', `A game has at most ${LIMITS.sides} sides.`);
    play.emit({ type: 'sideAdded', sideId: play.newId('s'), name, color, secret: null, initiativeBonus: 0 });
    return `${name} entered the battle`;
  }),

  editSide: command(
    'editor',
    {
      sideId: id,
      name: name.optional(),
      color: color.optional(),
      initiativeBonus: initiativeBonus.optional(),
      secret: identity.nullable().optional(),
    },
    (play, { sideId, name, color, initiativeBonus, secret }) => {
      const side = findSide(play.battle, sideId);
      if (!side) return NO_SUCH_SIDE;
      if (secret !== undefined) {
        if (!isInsider(play.who, sideId)) return NOT_INSIDER;
        beginHiddenEdit(play, side);
      }
      const change = Object.fromEntries(
        Object.entries({ name, color, initiativeBonus, secret }).filter(([, value]) => value !== undefined),
      );
      if (Object.keys(change).length === 0) return malformed('Name something about the side to change.');
      play.emit({ type: 'sideEdited', sideId, change });

      const edited = sideOf(play.battle, sideId);
      // A cover that is put on during set-up must not be tied to the name that it hides.
      if (play.battle.phase === 'setup' && hidesSomething(edited) && edited.name !== side.name)
        return `${edited.name} was edited`;

      const clauses: string[] = [];
      if (name !== undefined && name !== side.name) clauses.push(`is now called ${name}`);
      if (color !== undefined && color !== side.color) clauses.push('has a new colour');
      if (initiativeBonus !== undefined && initiativeBonus !== side.initiativeBonus) {
        clauses.push(`gets ${initiativeBonus === 0 ? 'no bonus' : signed(initiativeBonus)} on Initiative`);
      }
      // A change to the secret alone reads like any edit that changed nothing.
      return clauses.length > 0 ? `${side.name} ${list(clauses)}` : hiddenEditLine(side);
    },
    { afterEnd: true },
  ),

  removeSide: command('editor', { sideId: id }, (play, { sideId }) => {
    const { battle } = play;
    const side = findSide(battle, sideId);
    if (!side) return NO_SUCH_SIDE;
    if (side.players.length > 0 || allPlayers(battle).some(({ joiningId }) => joiningId === sideId))
      return conflict(
        'notEmpty',
        `${side.name} still has players. Remove them or send them to another side first.`,
      );
    if (battle.sides.length <= LIMITS.minSides)
      return conflict('limit', `A game has at least ${LIMITS.minSides} sides.`);
    play.emit({ type: 'sideRemoved', sideId });
    return `${side.name} was removed from the battle`;
  }),

  revealSide: command(
    'insider',
    { sideId: id },
    (play, { sideId }) => {
      const side = findSide(play.battle, sideId);
      if (!side) return NO_SUCH_SIDE;
      const denied = play.refuseFor({ sideId });
      if (denied) return denied;
      if (!side.secret) return conflict('noSecret', `${side.name} has nothing to reveal.`);
      play.guard(sideId);
      play.emit({ type: 'sideRevealed', sideId, seq: play.game.seq + 1 });
      return `${side.name} was revealed as ${side.secret.name}`;
    },
    { afterEnd: true },
  ),
};
