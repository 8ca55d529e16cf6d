/** A battle with artillery, for the tests of area attacks and of guns. */
import { battle, rollsOf } from './battle.ts';
import { card, lance } from './cards.ts';

const gun = (name: string, ...specials: string[]) =>
  card(name, { type: 'CV', move: '6"t', damage: '0/0/0', specials });

/** Red: Ana with guns. Blue: Bo with cards, and Cy on paper. A direct shot at a point needs 9. */
export function bombardment(settings = {}) {
  return battle({ red: [1], blue: [1, 1] }, { settings })
    .bring(
      'Ana',
      lance(
        'Guns',
        gun('Ballista', 'ARTLT-1'),
        gun('Quiver', 'ARTAIS-2'),
        gun('Onager', 'ARTCM5-1'),
        card('Lantern', { specials: ['TAG', 'PRB'] }),
      ),
    )
    .bring(
      'Bo',
      lance('Wall', 'Warden', card('Thimble', { armor: 1, structure: 4 }), gun('Mangonel', 'ARTS-1')),
    );
}

export const partyOf = (game, given) => (typeof given === 'string' ? { unitId: game.unit(given).id } : given);
export const onPaper = (game, paper = {}) => ({ playerId: game.player('Cy').id, paper, name: 'Stalker' });

/** Each of `rings` lists what is under that ring. */
export function under(game, ...rings) {
  return rings.flatMap((each, ring) => each.map((target) => ({ target: partyOf(game, target), ring })));
}

/** A card's gun, as `fireGun` and `plotShell` name it. */
export function gunOn(game, name: string) {
  const { id: unitId, card } = game.unit(name);
  return { round: game.view.round, attacker: { unitId }, gun: card.specials[0].split('-')[0] };
}

export function firing(game, name: string, rolls, rings = [], fields = {}) {
  return {
    type: 'fireGun',
    ...gunOn(game, name),
    targets: under(game, ...rings),
    rolls: rollsOf(rolls),
    ...fields,
  };
}
