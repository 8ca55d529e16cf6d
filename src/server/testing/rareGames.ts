/** Short games with the events that random play almost never reaches. */
import { toGameFile } from '../../game/storage/gameFile.ts';
import { battle, rollsOf } from '../../game/testing/battle.ts';
import { card, lance } from '../../game/testing/cards.ts';
import { readGameFile } from '../../game/testing/readGameFile.ts';

const fitted = (name, ...specials) => card(name, { specials });

function newcomerMovesUp() {
  const game = battle({ red: [4], blue: [2, 1] }).initiative(4, 9);
  game.do({ type: 'addPlayer', sideId: game.side('Blue').id, name: 'Zed', lances: 1 });
  return game.edit('movePlayer', 'Zed', { by: -1 }).edit('movePlayer', 'Zed', { by: -1 });
}

function spottersAndALostMaster() {
  const signals = [fitted('Beacon', 'C3M'), fitted('Relay', 'C3S', 'IF1'), fitted('Spare', 'C3EM', 'TAG')];
  const game = battle({ red: [1], blue: [1, 1] })
    .bring('Ana', lance('Signal', ...signals))
    .bring('Bo', lance('Wall', 'Warden'))
    .toCombat();
  const unit = (name) => ({ unitId: game.unit(name).id });
  const jeep = { playerId: game.player('Cy').id, paper: {}, name: 'Jeep' };
  return game
    .attack('Spare', jeep, { toHit: 11 }, { extra: 'TAG' })
    .do({ ...game.shot('Relay', 'Warden', { toHit: 3 }, { kind: 'indirect' }), spotter: unit('Beacon') })
    .do({ type: 'setMarker', ...unit('Warden'), marker: 'narc', on: true })
    .do({ type: 'setMarker', ...unit('Warden'), marker: 'narc', on: false })
    .do({ type: 'correctUnit', ...unit('Beacon'), pending: { effects: ['destroyed'] } })
    .toEnd()
    .toCombat();
}

function rideTheWash() {
  const fighter = (name) => card(name, { type: 'AF', move: '6a' });
  const game = battle({ red: [1], blue: [1] }, { settings: { pilotAbilities: true } })
    .bring('Ana', { name: 'Wing', units: [{ card: fighter('Shrike'), abilities: ['Ride the Wash'] }] })
    .bring('Bo', lance('Flight', fighter('Tern')))
    .initiative(4, 9);
  const [attacker, target] = ['Shrike', 'Tern'].map((name) => ({ unitId: game.unit(name).id }));
  for (const unit of [attacker, target])
    game.do({
      type: 'markMoves',
      round: 1,
      moves: [{ ...unit, move: { mode: 'ground', altitude: 'high' } }],
    });
  return game
    .toCombat()
    .do({ type: 'rideTheWash', round: 1, attacker, target, rolls: rollsOf({ control: 8 }) });
}

function endsWithOnlyAReserve() {
  const game = battle({ red: [1], blue: [1] })
    .bring('Bo', lance('Wall', 'Warden'), { ...lance('Ambush', 'Hush'), reserve: true })
    .toCombat();
  return game
    .do({ type: 'takeDamage', unitId: game.unit('Warden').id, damage: 9 })
    .toEnd()
    .do({ type: 'endGame', settle: true, reveal: true });
}

/** Each has been exported and imported once, which is an event too. */
export function rareGames() {
  return [newcomerMovesUp(), spottersAndALostMaster(), rideTheWash(), endsWithOnlyAReserve()].map(
    ({ actions, now, rollDie }) =>
      readGameFile(JSON.parse(JSON.stringify(toGameFile(actions))), now, rollDie),
  );
}
