/**
 * Undoing an attack that later play has built on. The later hits are worked out again with the dice that they had, and
 * so is the End Phase. Their new outcomes are stored with the undo, so replaying a game still judges nothing.
 */

import { Refusal } from '../../common/refusal.ts';
import type { Battle, GameEvent } from '../battle.ts';
import { damageCommands } from '../damage/commands.ts';
import { isAttack } from '../damage/takenBack.ts';
import type { Action, Amendment } from '../engine/action.ts';
import type { Outcome } from '../engine/command.ts';
import type { Engine } from '../engine/concern.ts';
import { SUBJECT } from '../engine/event.ts';
import { needs, provides } from '../engine/history/commands.ts';
import { battleBefore } from '../engine/history/timeline.ts';
import { must } from '../engine/lookup.ts';
import { Play } from '../engine/play.ts';
import { HOST } from '../engine/rights.ts';
import type { Game } from '../game.ts';
import { describeHeat, describeWrecks, emitWithHeat, settleUnits } from '../units/endPhase.ts';
import { lossTold } from '../units/loads.ts';
import { unitLabel } from '../units/unit.ts';
import { attackCommands } from './attack.ts';

/** Far more than any round brings. It bounds the work of one undo, and the size of its action. */
const MOST_AMENDED = 200;
/** Likewise for all that came after the attack, which is folded again without a pause. */
const MOST_LATER = 2000;

/** What these events say holds whatever damage their units and players have taken. */
const UNAFFECTED: readonly GameEvent['type'][] = [
  'unitFought',
  'gunFired',
  'shellPlotted',
  'playerReady',
  'turnOpened',
  'turnStarted',
  'turnClosed',
  'stepsOpened',
  'rotated',
  'recounted',
  'flightsCounted',
  'airMovesBegan',
  'combatBegan',
  'resumed',
  'stealthSwitched',
];

const SETTLED_ANEW: readonly GameEvent['type'][] = ['unitEdited', 'unitCarried', 'lancesChanged'];

function eventOf<Type extends GameEvent['type']>(
  { events }: Action,
  type: Type,
): Extract<GameEvent, { type: Type }> | undefined {
  return events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

/** Sends a hit's command again. Undefined for any other action, and for a hit that was stored without its command. */
function resend(play: Play, action: Action): Outcome | undefined {
  for (const concern of play.engine.concerns) {
    const outcome = concern.workOutAgain?.(play, action);
    if (outcome) return outcome;
  }
  const dice = { rolls: eventOf(action, 'attackMade')?.rolls, oweRest: true };
  const attack = eventOf(action, 'attackEntered');
  if (attack) {
    // The server's own roll for a fire is not kept apart from the log line.
    if (attack.ignite?.dice === 'roll') return undefined;
    return attackCommands.attack.run(play, { ...attack, ...dice, round: action.round, late: true });
  }
  const damage = eventOf(action, 'damageEntered');
  if (damage) return damageCommands.takeDamage.run(play, { ...damage, ...dice });
  const finished = eventOf(action, 'owedRollsMade');
  if (!finished) return undefined;
  const outcome = damageCommands.finishHit.run(play, { hitId: finished.hitId, rolls: finished.rolls });
  // Rolls that no longer suffice stay owed, and are asked for again.
  return outcome instanceof Refusal ? 'Rolls that no longer apply were dropped' : outcome;
}

/** The action that began the End Phase, with its cards settled anew. */
function resettle(play: Play, action: Action): string {
  const began = action.events.findIndex(({ type }) => type === 'endPhaseBegan') + 1;
  const settled = action.events.slice(began);
  const wrecks = settled.flatMap((event) => {
    const destroys = event.type === 'unitEdited' && event.changeFacts?.some(({ key }) => key === 'destroyed');
    const unit = destroys && play.battle.units[event.unitId];
    return unit ? unitLabel(unit) : [];
  });
  const told = [
    describeWrecks(wrecks),
    ...settled.flatMap((event) => lossTold(play.battle.units, event) ?? []),
  ];
  play.emit(...action.events.slice(0, began));
  settleUnits(play);
  play.emit(...settled.filter(({ type }) => !SETTLED_ANEW.includes(type)));
  return told.reduce((text, clause) => text.replace(`; ${clause}`, ''), action.text);
}

/** Moves that were corrected in the End Phase, or a choice to run hot, with the heat that follows from them now. */
function reheat(play: Play, action: Action): string {
  let { text } = action;
  for (const event of action.events) {
    if (event.type === 'moveMarked' || event.type === 'ranHot') emitWithHeat(play, event);
    else if (event.type === 'unitEdited') {
      const unit = must(play.battle.units[event.unitId], 'a unit');
      text = text.replace(`; ${describeHeat(unit, event.change.condition?.heat ?? 0)}`, '');
    } else if (event.type !== 'lancesChanged') play.emit(event);
  }
  return text;
}

function rerun(play: Play, action: Action): Outcome | undefined {
  if (eventOf(action, 'endPhaseBegan')) return resettle(play, action);
  return (eventOf(action, 'moveMarked') ?? eventOf(action, 'ranHot'))
    ? reheat(play, action)
    : resend(play, action);
}

/** A notice that says the same keeps its id, and with it its tick. Any other gets an id that no phone has seen. */
function withNoticeIds(events: readonly GameEvent[], before: Action, newId: () => string): GameEvent[] {
  const given = before.events.filter((event) => event.type === 'noticeGiven');
  return events.map((event) => {
    if (event.type !== 'noticeGiven') return event;
    const same = given.find(({ text, playerId }) => text === event.text && playerId === event.playerId);
    return { ...event, noticeId: same?.noticeId ?? newId() };
  });
}

/** The events that only one of the two has. */
function differences(before: readonly GameEvent[], after: readonly GameEvent[]): GameEvent[] {
  const onlyIn = (these: readonly GameEvent[], those: readonly GameEvent[]): GameEvent[] => {
    const known = new Set(those.map((event) => JSON.stringify(event)));
    return these.filter((event) => !known.has(JSON.stringify(event)));
  };
  return [...onlyIn(before, after), ...onlyIn(after, before)];
}

function workOutAgain(engine: Engine, game: Game, battle: Battle, action: Action): Action | undefined {
  const rollDie = (): number => {
    throw new Error('An action that is worked out again rolls no dice.');
  };
  const circumstances = { actor: HOST, now: action.at, rollDie };
  const play = new Play(engine, { ...game, battle, seq: action.seq - 1 }, circumstances);
  const outcome = rerun(play, action);
  return typeof outcome === 'string' ? play.toAction(outcome, true) : undefined;
}

export function amendWithout(
  engine: Engine,
  game: Game,
  undone: Action,
  later: readonly Action[],
): Amendment[] | undefined {
  const leavesRound = (action: Action): boolean =>
    provides(engine, action).includes(SUBJECT.phase) &&
    !eventOf(action, 'airMovesBegan') &&
    !eventOf(action, 'combatBegan') &&
    !eventOf(action, 'endPhaseBegan');
  if (!isAttack(undone) || later.length > MOST_LATER || [undone, ...later].some(leavesRound))
    return undefined;
  let battle = battleBefore(engine, game, undone.seq);
  // Outside these phases a kill changes who rolls for Initiative, which is not worked out again.
  if (battle.phase === 'setup' || battle.phase === 'initiative') return undefined;

  const changed = new Set(provides(engine, undone));
  const amendments: Amendment[] = [];
  let noticesMade = 0;
  let workedOut = 0;
  let unapplied: GameEvent[] = [];
  let isSettled = battle.phase === 'end';
  for (const action of later) {
    if (eventOf(action, 'endPhaseBegan')) isSettled = true;
    // A move bears on damage only through heat, once that has been worked out.
    const events = action.events.filter(({ type }) =>
      type === 'moveMarked' ? isSettled : !UNAFFECTED.includes(type),
    );
    const isAffected =
      eventOf(action, 'endPhaseBegan') ??
      (events.length > 0 && needs(engine, { ...action, events }).some((subject) => changed.has(subject)));
    if (!isAffected) {
      unapplied.push(...action.events);
      continue;
    }
    battle = engine.apply(battle, unapplied);
    const again = ++workedOut > MOST_AMENDED ? undefined : workOutAgain(engine, game, battle, action);
    if (!again) return undefined;
    const amended = withNoticeIds(again.events, action, () => `n${game.seq + 1}-${++noticesMade}`);
    const different = differences(action.events, amended).filter(({ type }) => type !== 'resumed');
    if (different.length > 0 || again.text !== action.text)
      amendments.push({ seq: action.seq, text: again.text, events: amended });
    for (const subject of provides(engine, { events: different })) changed.add(subject);
    unapplied = [...amended];
  }
  return amendments;
}
