/** A battle with pilot abilities and formations, for tests. */
import { battle } from './battle.ts';
import { formation } from './cards.ts';

/** Ana has these lances, and Bo a Warden that is hard to hurt and two more cards. Both options are on. */
export function withPilots(lances, warden = {}) {
  return battle({ red: [1], blue: [1] }, { settings: { pilotAbilities: true, formations: true } })
    .bring('Ana', ...[lances].flat())
    .bring('Bo', formation('Wall', undefined, { name: 'Warden', armor: 30, ...warden }, 'Post', 'Rail'));
}

/** Ana has one Ace with these abilities. */
export function withAce(abilities: string[], fields = {}, warden = {}) {
  return withPilots(formation('Line', undefined, { name: 'Ace', abilities, ...fields }), warden);
}

export function destroy(game, ...names: string[]) {
  for (const name of names)
    game.do({ type: 'correctUnit', unitId: game.unit(name).id, condition: { effects: ['destroyed'] } });
  return game;
}

/** The names of the units that have this ability in force. */
export function holdersOf(game, ability: string): string[] {
  return Object.values(game.view.units)
    .filter(({ pilotAbilities }) => pilotAbilities?.includes(ability))
    .map(({ card }) => card.name);
}
