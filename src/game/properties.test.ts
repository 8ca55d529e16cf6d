import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../common/steps.ts';
import { COMMANDS, ENGINE } from './concerns.ts';
import { standingSince } from './engine/history/timeline.ts';
import { allPlayers, lancesOf } from './engine/lookup.ts';
import { isMoving } from './engine/phases.ts';
import { advance, NO_GAME, replaying } from './game.ts';
import { toGameFile } from './storage/gameFile.ts';

import { MOVES, PAPER_MOVES } from './testing/moves.ts';
import { playScript, runs, scripts } from './testing/randomGame.ts';
import { readGameFile } from './testing/readGameFile.ts';
import { comingSteps } from './turns/steps.ts';

const games = scripts(150);
const forRandomGames = (count, check) => fc.assert(fc.property(games, check), runs(count));
const standing = (game) => standingSince(game, 0);

test('random games use every command, and reach the states where faults hide', () => {
  const seen = new Set();
  const note = (state, holds) => holds && seen.add(state);
  const STATES = 10;
  // Each new move changes every game, and with that how soon the rarest command comes up.
  for (const script of fc.sample(games, { seed: 1, numRuns: 400 })) {
    if (seen.size === Object.keys(COMMANDS).length + STATES) break;
    playScript(script, ({ table: { view }, command: { type, seq }, action, viewBefore }) => {
      const has = (event) => action.events.some((other) => other.type === event);
      const moving = viewBefore.phase === 'movement';
      seen.add(type);
      note('round 3', view.round === 3);
      note('a tie', has('initiativeTied'));
      note('an undo alone', type === 'undo' && seq !== viewBefore.undo.seq);
      note('an undo across rounds', view.round < viewBefore.round);
      note('an undone end', viewBefore.phase === 'over' && view.phase !== 'over');
      note('a turn handed over', moving && type === 'giveLances' && has('turnOpened'));
      note('a player removed while up', moving && type === 'removePlayer' && has('turnClosed'));
      note('a change of side between steps', type === 'finishTurn' && has('sideChanged'));
      note(
        'late lances',
        allPlayers(view).some(({ late }) => late > 0),
      );
      note('a player at a host-only table', view.access.hostOnly && action.by.id !== 'host');
    });
  }
  expect(Object.keys(MOVES).sort()).toEqual(Object.keys(COMMANDS).sort());
  expect(Object.keys(COMMANDS).filter((type) => !seen.has(type))).toEqual([]);
  expect([...seen].filter((state) => !(state in COMMANDS))).toHaveLength(STATES);
});

/** Follows each single lance as the times that it has moved this round, from the commands alone. */
function followLances(setup, steps) {
  const held = new Map(allPlayers(setup).map(({ id, lances }) => [id, Array(lances).fill(0)]));
  const take = (playerId, amount, first) =>
    held
      .get(playerId)
      .sort((a, b) => (first === 'moved' ? b - a : a - b))
      .splice(0, amount);
  for (const { command, action, viewBefore } of steps) {
    const { type, playerId, lances, first } = command;
    if (type === 'addPlayer') held.set(action.events[0].playerId, Array(lances).fill(0));
    if (type === 'giveLances') held.get(command.toId).push(...take(command.fromId, lances, first));
    if (type === 'setLances' || type === 'changeLances') {
      const gain = command.by ?? lances - held.get(playerId).length;
      if (gain > 0) held.get(playerId).push(...Array(gain).fill(0));
      else take(playerId, -gain, first);
    }
    if (type === 'removePlayer') {
      held.get(command.heirId)?.push(...held.get(playerId));
      held.delete(playerId);
    }
    if (type === 'finishTurn' && isMoving(viewBefore)) {
      const turn = viewBefore.turns.find(({ id }) => id === command.turnId);
      const moved = take(turn.playerId, turn.lances).map((moves) => moves + 1);
      expect(moved).toEqual(Array(turn.lances).fill(1));
      held.get(turn.playerId).push(...moved);
    }
    for (const event of action.events) {
      const closes = event.type === 'combatBegan' || event.type === 'deploymentEnded';
      if (closes && type !== 'endPhase' && type !== 'endDeployment')
        expect([...held.values()].flat().filter((moves) => moves !== 1)).toEqual([]);
      if (event.type === 'roundBegan') for (const moves of held.values()) moves.fill(0);
    }
  }
  return held;
}

test('each lance moves exactly once a round', () => {
  forRandomGames(40, (script) => {
    const steps = new Map();
    playScript(
      script,
      (step) => {
        const { game, actions } = step.table;
        steps.set(step.action.seq, step);
        const held = followLances(
          advance(NO_GAME, actions[0]).battle,
          standing(game).map(({ seq }) => steps.get(seq)),
        );
        for (const { id, lances, unmoved } of allPlayers(game.battle)) {
          expect([lances, unmoved]).toEqual([
            held.get(id).length,
            held.get(id).filter((n) => n === 0).length,
          ]);
        }
      },
      PAPER_MOVES,
    );
  });
});

test('the game never sticks: from any state, the round can be played out', () => {
  forRandomGames(30, (script) => {
    playScript(script, ({ table, action }) => {
      expect(ENGINE.flawIn(table.game.battle)).toBeUndefined();
      if (action.undoable && action.seq % 5 > 0) return;
      const rest = table.fork();
      while (rest.view.phase === 'over') rest.undo();
      if (rest.view.phase === 'setup' && !rest.view.sides.some(lancesOf)) return;
      if (rest.view.phase === 'setup' && !rest.view.deploying) rest.do({ type: 'startGame' });
      if (rest.view.deploying) rest.playPhase();
      for (let rolls = 0; rest.view.initiative && rolls < 9; rolls++) {
        // The gap between the rolls changes, or a bonus that equals it would tie them every time.
        rest.initiative(
          ...rest.view.initiative.waitingFor.map((_, index) => 2 + ((index * (3 + rolls)) % 11)),
        );
      }
      const { round } = rest.view;
      for (let turns = 0; rest.view.turns.length > 0 && turns < 500; turns++) {
        rest.do({ type: 'finishTurn', turnId: rest.view.turns[0].id });
      }
      expect(rest.nextRound().view.round).toBe(round + 1);
    });
  });
});

test('the queue of who is next is what then happens', () => {
  forRandomGames(60, (script) => {
    const table = playScript(script);
    if (table.view.turns.length === 0 || table.players.some(({ joiningId }) => joiningId)) return;
    const queue = [table.view.turns, ...comingSteps(table.view)].map((shares) => table.describe(shares));
    expect(table.playPhase()).toBe(queue.join(' | '));
  });
});

test('an undo restores the battle as it was before its action, and a redo as it was after', () => {
  forRandomGames(40, (script) => {
    const battles = new Map();
    const keyOf = (game) => standing(game).reduce((key, { seq }) => `${key} ${seq}`, '');
    playScript(script, ({ table, action, before }) => {
      const { game } = table;
      battles.set(keyOf(before), before.battle);
      if (action.undoable) {
        const fork = table.fork();
        expect(fork.undo().game.battle).toEqual(before.battle);
        expect(fork.redo().game.battle).toEqual(game.battle);
        return;
      }
      // An undo alone comes to a battle that never was: the one that the other actions make.
      const folded = () =>
        [table.actions[0], ...standing(game)].reduce(
          (battle, { events }) => ENGINE.apply(battle, events),
          NO_GAME.battle,
        );
      expect(game.battle).toEqual(battles.get(keyOf(game)) ?? folded());
    });
  });
});

test('every action that may be undone alone leaves a sound battle', () => {
  forRandomGames(30, (script) => {
    playScript(script, ({ table }) => {
      for (const { seq } of standing(table.game).slice(-8, -1)) {
        const fork = table.fork();
        if (fork.refusal({ type: 'undo', seq }) === 'accepted')
          expect(ENGINE.flawIn(fork.game.battle)).toBeUndefined();
      }
    });
  });
});

test('game time never runs backwards, and only play or Resume ends a pause', () => {
  forRandomGames(60, (script) => {
    let paused = false;
    playScript(script, ({ table: { game }, command, before }) => {
      if (COMMANDS[command.type].resumes || game.battle.phase === 'setup') paused = false;
      if (command.type === 'pause') paused = true;
      if (paused) expect(game.clock.state).not.toBe('running');
      expect(game.clock.elapsedMs).toBeGreaterThanOrEqual(before.clock.elapsedMs);
    });
  });
});

test('replaying a log in two parts gives the game that was played, with its clocks and snapshots', () => {
  forRandomGames(40, (script) => {
    const { game, actions } = playScript(script);
    const first = atOnce(replaying(NO_GAME, actions.slice(0, 13)));
    expect(atOnce(replaying(first, actions.slice(13)))).toEqual(game);
  });
});

test('a replay can be paused after each action, even where several share a draft', () => {
  forRandomGames(5, (script) => {
    const { actions } = playScript(script);
    expect([...replaying(NO_GAME, actions)].length).toBeGreaterThanOrEqual(actions.length);
  });
});

test('export and then import gives the same battle and the same history', () => {
  forRandomGames(60, (script) => {
    const { game, actions, now, rollDie } = playScript(script);
    const read = readGameFile(JSON.parse(JSON.stringify(toGameFile(actions))), now, rollDie);
    expect(read.message).toBeUndefined();
    expect(read.slice(0, -1)).toEqual(actions);
    expect(read.reduce(advance, NO_GAME).battle).toEqual(game.battle);
  });
});
