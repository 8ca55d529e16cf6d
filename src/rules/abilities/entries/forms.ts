/** Units that change shape, or have no crew. Each export is an entry of the ability table, named by its code. */

import type { Ability } from '../ability.ts';

export const ATAC: Ability = {
  name: 'Robot command computer',
  pages: '82',
  text: 'Gives −1 on their attacks to this many RBT or SDCS units.',
  reminder: { at: ['attack'] },
};

export const BIM: Ability = {
  name: "Bimodal land-air 'Mech",
  pages: '83, 177',
  text: "Before it moves it becomes either a 'Mech, or a fighter with the Thrust in the parentheses.",
  reminder: { at: ['movement'] },
};

export const DCC: Ability = {
  name: 'Drone control',
  pages: '85',
  text: 'Steers this many DRO units, which stop while it is jammed and for good once it is destroyed.',
  reminder: { at: ['setup', 'end'] },
};

export const DRO: Ability = {
  name: 'Drone',
  pages: '84–85',
  text: "Its Skill is 1 worse than its controller's. It is shut down from any End Phase in which enemy ECM covers it, its controller or the line between, until one in which none does.",
  reminder: { at: ['setup', 'end'] },
};

export const GLD: Ability = {
  name: 'Glider ProtoMech',
  pages: '85, 177',
  text: 'It may fly as a WiGE, and then attacks at +2. When a shot misses it by exactly 1, a 5 or 6 on 1D6 takes 1" off that Move.',
  reminder: { at: ['movement', 'attack', 'targeted'] },
};

export const LAM: Ability = {
  name: "Land-air 'Mech",
  pages: '86, 177',
  text: "Before it moves it becomes a 'Mech, an AirMech or a fighter. As an AirMech it flies like a WiGE at the g value, attacks at +2, and is +1 to hit.",
  reminder: { at: ['movement', 'attack'] },
};

export const QV: Ability = {
  name: 'QuadVee',
  pages: '88, 178',
  text: 'Before it moves it becomes a quad \'Mech or a vehicle. As a vehicle it cannot jump or take partial cover, and gains 2" if wheeled. It always fires all round.',
  reminder: { at: ['movement'] },
};

export const RBT: Ability = {
  name: 'Robot',
  pages: '89, 176',
  text: 'Robots roll their own Initiative at −2, and follow orders set before play. In enemy ECM, 1D6 decides its round: 1–4 it withdraws, 5 it wanders, 6 it attacks whatever is nearest.',
  reminder: { at: ['initiative', 'movement'] },
};

export const SDCS: Ability = {
  name: 'Advanced robot',
  pages: '89, 176',
  text: 'It acts as RBT does, but rolls Initiative at only −1 and loses no Skill.',
  reminder: { at: ['initiative', 'movement'] },
};
