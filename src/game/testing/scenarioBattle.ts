/** A builder for games that are played for objectives: `fight(scenario).round().hold('the hill', 'Red')`. */
import { BLANK_SCENARIO } from '../scenario/data.ts';
import { allObjectives } from '../scenario/objectives.ts';
import { scoreOf } from '../scenario/score.ts';
import { verdictOf } from '../scenario/victory.ts';
import { titleOf } from '../scenario/wording.ts';
import { setupOf, TestBattle } from './battle.ts';

export class ScenarioBattle extends TestBattle {
  /** By some words of its title. */
  objective(words: string) {
    return allObjectives(this.game.battle).find(({ objective }) => titleOf(objective.terms).includes(words))
      .objective;
  }

  piece(label: string) {
    return Object.values(this.game.battle.field.pieces).find((piece) => piece.label === label);
  }

  /** Plays on to the Combat Phase of the next round. */
  combat() {
    if (this.view.phase === 'setup') this.do({ type: 'startGame' });
    if (this.view.deploying) this.playPhase();
    if (this.view.phase === 'end') this.nextRound();
    this.do({ type: 'pickOrder', round: this.view.round, order: this.view.order }).playPhase();
    return this;
  }

  /** Plays on to the End Phase of a later round. */
  round(rounds = 1) {
    for (let played = 0; played < rounds; played++) this.combat().toEnd();
    return this;
  }

  hold(words: string, side: string | null, round = this.view.round) {
    const sideId = side && this.side(side).id;
    return this.do({ type: 'holdObjective', objectiveId: this.objective(words).id, round, sideId });
  }

  count(words: string, side: string, by: number, unitType?: string) {
    const objectiveId = this.objective(words).id;
    return this.do({ type: 'countObjective', objectiveId, sideId: this.side(side).id, by, unitType });
  }

  damage(label: string, damage: number) {
    return this.do({ type: 'damagePiece', pieceId: this.piece(label).id, damage });
  }

  reveal(words: string) {
    const { id: objectiveId, sideId } = this.objective(words);
    return this.do({ type: 'revealObjective', sideId, objectiveId });
  }

  /** Each side's total. */
  get score() {
    return this.game.battle.sides.map(({ id }) => scoreOf(this.game.battle, id).total);
  }

  /** "Red by objective", or "Red and Blue by roundLimit" for a draw. */
  get verdict() {
    const verdict = verdictOf(this.game.battle);
    const names = verdict?.winnerIds.map((id) => this.view.sides.find((side) => side.id === id).name);
    return verdict && `${names.join(' and ')} by ${verdict.condition.key}`;
  }
}

/** Red (Ana) and Blue (Bo), on paper, with the scenario laid out. */
export function fight(scenario, counts = { red: [2], blue: [2] }, dice = []) {
  const game = new ScenarioBattle(setupOf(counts));
  game.dice = dice;
  return game.do({ type: 'loadScenario', scenario: { ...BLANK_SCENARIO, ...scenario } });
}
