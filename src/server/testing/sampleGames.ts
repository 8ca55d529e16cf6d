import fc from 'fast-check';
import { ENGINE } from '../../game/concerns.ts';
import { playScript, scripts } from '../../game/testing/randomGame.ts';
import { rareGames } from './rareGames.ts';

const GAMES_TRIED = 1500;
const COMMANDS_A_GAME = 150;

/** A few games that hold as many kinds of event as can be found, and the kinds that none of them has. */
export function sampleGames() {
  const random = fc.sample(scripts(COMMANDS_A_GAME), { seed: 1, numRuns: GAMES_TRIED });
  const games = [...rareGames(), ...random.map((script) => playScript(script).actions)].map((actions) => ({
    actions,
    kinds: new Set(actions.flatMap(({ events }) => events.map(({ type }) => type))),
  }));
  let missing = [...ENGINE.events.keys()];
  const gain = ({ kinds }) => missing.filter((kind) => kinds.has(kind)).length;
  const chosen = [];
  for (;;) {
    const best = games.reduce((a, b) => (gain(b) > gain(a) ? b : a));
    if (gain(best) === 0) return { games: chosen, missing };
    chosen.push(best.actions);
    missing = missing.filter((kind) => !best.kinds.has(kind));
  }
}
