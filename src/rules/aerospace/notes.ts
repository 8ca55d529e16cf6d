import { table } from '../working.ts';

export const FLIGHT_NOTES = table('Flying', '180–181', {
  order:
    'Aerospace units move after all ground units, in a move order of their own. They enter from the home edge in round 1.',
  path: 'Lay a straight flight path from one edge to another, with at least 24" of it over the table, and pick an altitude.',
  next: 'In the End Phase the unit goes to the end of its path. The next path starts there, or up to Thrust inches along the edge.',
  hover:
    'A spheroid or airship may hover at a marked point. In later rounds it drifts up to half its Thrust in inches, or lays a new path from there.',
  thrust: 'Each bomb aboard takes 1 off Thrust, but never the last point. Heat leaves Thrust alone.',
});

export const AIR_ATTACK_NOTES = table('Aerospace attacks', '181–188', {
  strike:
    'A strike is at one unit within 1" of the path. The altitude gives its range, and it always hits the front.',
  strafe:
    'A strafe, from Low only, rolls at each friend or foe in a strip 10" by 2" along the path. It deals half the Short value, rounded up, or all of it with ENE, and then overheat. HT is halved, and no other special counts.',
  dive: "Dive bombing, from Low or Middle, drops any number of bombs on one point. Each is rolled at Skill + the altitude's range + 1, and a miss scatters, with direction 1 straight ahead.",
  altitude:
    'Altitude bombing, from High, drops one bomb on each of a row of points 2" apart. A miss scatters only forward.',
  groundToAir:
    "From the ground, measure to the nearest point of the path in the attacker's front arc, and add the altitude's inches. No TMM or terrain counts, FLK does, and no physical attack reaches.",
  airToAir:
    'Air to air, both make a Control Roll first. The range is that between the two paths, and one band more for each step of altitude between them. HT and other damage specials do not count.',
  answer:
    'A defender that has not attacked yet chooses at once whether to answer. If it does not, it cannot engage that attacker later in the round.',
  arcs: 'A large craft attacks once from each arc, and once more for each of CAP, SCAP and MSL. An aerodyne engages only one enemy in the air. A spheroid fights and strafes with its nose, and strikes with its aft.',
  vtol: 'A VTOL may strafe or dive-bomb along a straight, level stretch that it flew, with its height as the range. It loses 2" of Move for each bomb aboard.',
});

export const AIR_DAMAGE_NOTES = table('Aerospace damage', '184–187', {
  threshold:
    "A unit's threshold is on its card, or is a third of its printed armor, rounded up. One attack that deals more earns a critical roll, on top of any others.",
  control:
    'A unit in flight that took damage makes one Control Roll in the End Phase. If it fails, it drops one altitude and may fly no higher in the next round.',
  falling: 'Shut down or at Thrust 0, it drops one altitude in each round without a roll.',
  crash: 'Dropping from Low is a crash, which destroys it and all that it carries.',
});

export const LANDING_NOTES = table('Landing and space', '141–142', {
  byHand: 'Landing, take-off and space are left to the players.',
  landing:
    'Landing is a Control Roll: +4 after a Thruster Hit, +6 with no Thrust or shut down, +2 on a bad area and −2 on paving. Failure is a crash. Among obstacles, success deals its Size in damage.',
  runway:
    'An aerodyne needs 10" of runway to land and 14" to take off, or 4" and 8" with VSTOL. It taxis as a wheeled vehicle, Thrust inches.',
  takeOff: 'Take-off needs no roll. It takes 2 Thrust, or any for an airship, and the whole Movement Phase.',
  grounded: 'On the ground it is a target with TMM 0, and a spheroid is immobile.',
});
