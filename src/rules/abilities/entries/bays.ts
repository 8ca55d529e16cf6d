/** Holds and bays, whose loads the players keep track of. Each export is an entry of the ability table, named by its code. */

import type { Ability } from '../ability.ts';

export const AT: Ability = {
  name: 'Fighter bay',
  pages: '82, 142',
  text: 'Holds this many fighters. Each door launches one a round.',
  reminder: { at: ['movement'] },
};

export const CK: Ability = {
  name: 'Cargo, kilotons',
  pages: '84',
  text: 'Freight space, in thousands of tons.',
};

export const CT: Ability = {
  name: 'Cargo, tons',
  pages: '39, 84',
  text: "Freight space, in tons. Before play, any unit but a 'Mech may refit every 2 of it as 1 IT: change its card to match.",
  reminder: { at: ['setup'] },
};

export const MT: Ability = {
  name: "'Mech bay",
  pages: '87',
  text: "Holds this many 'Mechs, none of them LG. Each door passes two a round.",
  reminder: { at: ['movement'] },
};

export const PT: Ability = {
  name: 'ProtoMech bay',
  pages: '88',
  text: 'Holds this many ProtoMechs. Each door passes two a round.',
  reminder: { at: ['movement'] },
};

export const ST: Ability = {
  name: 'Small craft bay',
  pages: '90, 142',
  text: 'Holds and launches this many small craft.',
  reminder: { at: ['movement'] },
};

export const VTH: Ability = {
  name: 'Heavy vehicle bay',
  pages: '91',
  text: 'Holds this many vehicles of Size 4 or less, none of them LG. Each door passes two a round.',
  reminder: { at: ['movement'] },
};

export const VTM: Ability = {
  name: 'Medium vehicle bay',
  pages: '91',
  text: 'Holds this many vehicles of Size 2 or less, none of them LG. Each door passes two a round.',
  reminder: { at: ['movement'] },
};

export const VTS: Ability = {
  name: 'Super-heavy vehicle bay',
  pages: '91',
  text: 'Holds this many vehicles, LG ones included. Each door passes two a round.',
  reminder: { at: ['movement'] },
};

export const FD: Ability = {
  name: 'Flight deck',
  pages: '76–91',
  text: 'Aircraft can land on it and take off again.',
};

export const HELI: Ability = {
  name: 'Helipad',
  pages: '76–91',
  text: 'A VTOL can land on it.',
};

export const RAIL: Ability = {
  name: 'Rail',
  pages: '76–91',
  text: 'It moves only along a railway.',
  reminder: { at: ['movement'] },
};

export const MAG: Ability = {
  name: 'Maglev',
  pages: '76–91',
  text: 'It moves only along a magnetic track.',
  reminder: { at: ['movement'] },
};
