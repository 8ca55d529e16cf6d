/** Equipment that the players work themselves, with a reminder when it matters. Each export is an entry of the ability table, named by its code. */

import type { Ability } from '../ability.ts';

export const BT: Ability = {
  name: 'Booby trap',
  pages: '83',
  text: 'In place of an attack it blows itself up. Everything under a 2" template takes Size × Move ÷ 2 as area damage, or Size if it is in the air.',
  uses: { count: 1, per: 'game' },
  reminder: { at: ['attack'] },
};

export const BRID: Ability = {
  name: 'Bridgelayer',
  pages: '83–84',
  text: 'By standing still for a round it lays or picks up a 2" bridge of CF 18 that bears Size 3. Infantry take two rounds, once a game, for CF 8 and Size 2.',
  reminder: { at: ['movement'] },
};

export const C3RS: Ability = {
  name: 'C3 remote sensors',
  pages: '80–82',
  text: 'An attack at −4 on a point within Short range plants a sensor, which serves as a C3 slave until the next round ends.',
  uses: { count: 4, per: 'game' },
  reminder: { at: ['attack'] },
};

export const CASEP: Ability = {
  name: 'Prototype ammunition storage',
  pages: '76–91',
  text: 'After an Ammo Hit roll 1D6. On 3 or more the unit is unharmed, so take the Destroyed mark off its card.',
  reminder: { at: ['targeted'] },
};

export const DJ: Ability = {
  name: 'Decoy jammer',
  pages: '89',
  text: 'For 5 rounds, any unit within 34" that sees it loses its ECM and STL, unless that unit rolls 9 or more on 2D6.',
  uses: { count: 1, per: 'game' },
  reminder: { at: ['movement'] },
};

export const DN: Ability = {
  name: 'Direct neural control',
  pages: '84',
  text: 'A pilot with the implant has 1 better Skill, but is stunned by every Fire Control Hit.',
  reminder: { at: ['setup', 'targeted'] },
};

export const ECS: Ability = {
  name: 'Emergency coolant',
  pages: '89',
  text: 'On reaching heat 4, roll 1D6. On 2 or more it sheds 2 heat; on 1 it takes an Engine Hit and the system is gone.',
  reminder: { at: ['end'] },
};

export const ES: Ability = {
  name: 'Ejection seat',
  pages: '85, 161',
  text: 'The pilot can bail out at will, and does so on an Ammo Hit that no CASE contains.',
};

export const HJ: Ability = {
  name: 'Homing jammer',
  pages: '89',
  text: 'For 5 rounds, any unit within 34" that sees it loses TAG and C3 and fires missiles at +1, unless that unit rolls 9 or more on 2D6.',
  uses: { count: 1, per: 'game' },
  reminder: { at: ['movement'] },
};

export const HPG: Ability = {
  name: 'Hyperpulse generator',
  pages: '85',
  text: 'After two rounds of neither moving nor firing it sends, and shuts down for a round. For 6 rounds all but conventional infantry within 16" shoot at +4.',
  reminder: { at: ['attack'] },
};

export const HTC: Ability = {
  name: 'Trailer hitch',
  pages: '90, 165',
  text: 'It tows hitched units of a total Size up to its own + 1. A smaller load costs 2" of Move, an equal one half, and a larger one three quarters.',
  reminder: { at: ['movement'] },
};

export const MDS: Ability = {
  name: 'Mine dispenser',
  pages: '87, 168',
  text: 'Each dispenser drops a minefield of density 1 along its path. Several on one spot add up, to 5.',
  uses: { count: 'rating', per: 'round' },
  reminder: { at: ['movement'] },
};

export const MFB: Ability = {
  name: 'Mobile field base',
  pages: '87',
  text: 'A workshop for repairs between battles. It does nothing during one.',
};

export const MSW: Ability = {
  name: 'Minesweeper',
  pages: '87',
  text: 'Touching a minefield, it may roll 2D6 in place of an attack, at +4 unless it is infantry. 10 or more lifts the field, and 5 or less sets it off.',
  reminder: { at: ['attack'] },
};

export const PNT: Ability = {
  name: 'Point defence',
  pages: '87–88',
  text: 'It has this many points a round. One takes 1 off a missile attack as AMS does, or halves an Arrow IV and puts it at +1; two stop an Arrow IV.',
  uses: { count: 'rating', per: 'round' },
  reminder: { at: ['targeted'] },
};

export const RAMS: Ability = {
  name: 'Point defence for friends',
  pages: '89',
  text: 'In each round it is AMS either for itself or for one friend within 2", whichever it is used for first.',
  reminder: { at: ['targeted'] },
};

export const RHS: Ability = {
  name: 'Radical heat sinks',
  pages: '88',
  text: 'While hot it may roll 1D6 in the End Phase. On 2 or more it sheds 1 heat; on 1 the system is gone.',
  reminder: { at: ['end'] },
};

export const RSD: Ability = {
  name: 'Remote sensors',
  pages: '88–89',
  text: 'Drops this many sensors a round. Each spots for indirect fire at +3 and uncovers hidden units within 12", until 1 damage or an enemy\'s touch removes it.',
  uses: { count: 'rating', per: 'round' },
  reminder: { at: ['movement'] },
};

export const TRN: Ability = {
  name: 'Trench engineers',
  pages: '91, 168',
  text: 'A round of doing nothing else leaves a 2" fortified area, in which infantry count as dug in and vehicles as hull down.',
  reminder: { at: ['movement'] },
};

export const VRT: Ability = {
  name: 'Variable-range targeting',
  pages: '76–91',
  text: 'In an End Phase it sets its range modifiers to 0/+2/+4, −1/+2/+5 or +1/+2/+3. Enter the difference as another modifier.',
  reminder: { at: ['attack', 'end'] },
};

export const VR: Ability = {
  name: 'Virtual-reality cockpit',
  pages: '76–91',
  text: 'Its Control Rolls are 1 easier. If Combat finds it in an enemy ECM field, it cannot shoot and strikes at +2.',
  reminder: {
    at: ['attack'],
    text: 'If Combat finds it in an enemy ECM field, it cannot shoot and strikes at +2.',
  },
  hooks: { controlModifier: -1 },
};
