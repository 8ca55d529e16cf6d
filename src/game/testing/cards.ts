/** Made-up cards for tests. */

export function card(name: string, differences = {}) {
  const usual = { type: 'BM', size: 2, move: '10"', damage: '2/2/1', overheat: 0, armor: 4, structure: 3 };
  return { name, ...usual, specials: [], skill: 4, basePoints: 25, ...differences };
}

/** A lance for `addForce`. A unit is a card, or just a name. */
export function lance(name: string, ...units) {
  return { name, units: units.map((unit) => ({ card: typeof unit === 'string' ? card(unit) : unit })) };
}

export const SOME_CARDS = [
  card('Lantern', { move: '8"j', overheat: 4, specials: ['CASE', 'OMNI', 'TSM', 'C3M', 'MHQ4'] }),
  card('Thimble', { armor: 0, structure: 1, damage: '1/0*/0' }),
  card('Barrow', {
    type: 'CV',
    move: '8"t',
    armor: 2,
    specials: ['TUR(2/2/1)', 'IF1', 'IT4', 'C3S', 'MDS2'],
  }),
  card('Midge', { type: 'CV', move: '20"v', armor: 1, structure: 2, specials: ['IT3', 'TAG', 'ECM'] }),
  card('Kiln', { damage: '4/4/2', specials: ['HT2/2/-', 'MEL', 'SAW', 'EE', 'STL', 'C3S'] }),
  card('Pickets', { type: 'CI', size: 1, move: '2"f', armor: 2, structure: 1, specials: ['AM', 'CAR3'] }),
  card('Burrs', { type: 'BA', size: 1, move: '6"j', armor: 1, structure: 2, specials: ['CAR4', 'XMEC'] }),
  card('Bunker', { type: 'SV', move: '0"t', specials: ['ARTLT-2'] }),
  card('Shrike', { type: 'AF', move: '6a', armor: 6, specials: ['BOMB2'] }),
];

/** A lance for `addForce` in a formation. A unit is a name, or `{ name, ...fields }` with its `abilities` or `commander`. */
export function formation(name: string, type: string | undefined, ...units) {
  const unitOf = ({ name: unitName, abilities, commander, ...differences }) => ({
    card: card(unitName, differences),
    abilities,
    commander,
  });
  return {
    name,
    formation: type,
    units: units.map((unit) => unitOf(typeof unit === 'string' ? { name: unit } : unit)),
  };
}

export const SOME_FORMATIONS = ['Battle', 'Fire', 'Fast Assault', 'Pursuit', 'Command', 'Support'];

export const SOME_PILOTS = [
  { abilities: ['Tactical Genius', 'Headhunter', 'Lucky 2'], commander: true },
  { abilities: ['Hot Dog', 'Speed Demon', 'Blood Stalker', 'Float Like a Butterfly 1'] },
  { abilities: ['Antagonizer', 'Demoralizer', 'Hopper', 'Human TRO', 'Multi-Tasker'] },
];
