import type { PilotAbility } from '../pilotAbility.ts';
import { FLIERS, STRIKE_CRAFT } from './suited.ts';

const GOLDEN_GOOSE = { strike: -1, strafe: -1, bombing: -2, airToAir: 0, groundToAir: 0 };

export const FLYING = {
  'Dust-Off': {
    cost: 2,
    text: 'A bad place to land or take off is +1 on its roll instead of +2.',
    pages: '95',
    suits: {
      label: 'VTOLs, fighters, small craft and DropShips',
      body: (type, motive) => motive === 'v' || ['AF', 'CF', 'SC', 'DS', 'DA'].includes(type),
    },
    reminder: { at: ['movement'] },
  },
  'Golden Goose': {
    cost: 3,
    text: 'Its strikes and strafing runs are at −1, and its bombing at −2.',
    pages: '96',
    suits: STRIKE_CRAFT,
    offered: ['shooting'],
    hooks: { toHit: ({ air, artillery }) => (air && !artillery ? GOLDEN_GOOSE[air] : 0) },
  },
  'Ground-Hugger': {
    cost: 2,
    text: 'In one pass it may strike twice, or strafe two stretches of its path, each 2" or longer and 10" in all.',
    pages: '96',
    suits: STRIKE_CRAFT,
    reminder: {
      at: ['attack'],
      text: 'It may strike twice in this pass, or split a strafe into two stretches of at least 2", 10" in all.',
    },
    hooks: { traits: ['strikesTwice'] },
  },
  'Ride the Wash': {
    cost: 4,
    text: 'Its Control Rolls lose their +2. A fighter that tails at Short may hold its fire to force a Control Roll at +3, which costs the target two altitudes if it fails.',
    pages: '98',
    suits: FLIERS,
    hooks: { easesControl: 2, traits: ['forcesControlRoll'] },
  },
  'Shaky Stick': {
    cost: 2,
    text: 'While it is in the air, attacks on it from the ground are at +1.',
    pages: '99',
    suits: FLIERS,
    offered: ['shotAt'],
    hooks: { toHitIt: ({ attacker, target }) => Number(target.airborne && !attacker.airborne) },
  },
  'Wind Walker': {
    cost: 2,
    text: 'Its Control Rolls lose their +2, and those to land or take off are at a further −1.',
    pages: '101',
    suits: FLIERS,
    reminder: {
      at: ['movement'],
      text: 'Its rolls to land or take off lose their +2, and are at a further −1.',
    },
    hooks: { easesControl: 2 },
  },
} as const satisfies Record<string, PilotAbility>;
