import type { Point, Wind } from '../../rules/fire/weather.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import { shownChanges } from '../units/view.ts';
import type { Crew, FieldChange, FieldCloud, FieldPiece, FieldState, PaperInFire } from './field.ts';

const point = shown<Point>({ x: true, y: true });
const wind = shown<Wind>({ direction: true, force: true });

const piece = shown<FieldPiece>({
  id: true,
  label: true,
  terrain: true,
  tf: true,
  start: shown({ terrain: true, tf: true }),
  objective: true,
  sideId: true,
  at: point,
  conditions: true,
  fire: shown({
    litRound: true,
    inferno: true,
    density: true,
    outRound: true,
    smoke: shown({ density: true, trailInches: true }),
    foughtRounds: true,
  }),
  downwind: byId<number>(),
});

const paperInFire = shown<PaperInFire>({
  path: true,
  pieceId: true,
  contactInches: true,
  playerId: true,
  name: true,
  paper: shown({
    type: true,
    size: true,
    skill: true,
    moved: true,
    tmm: true,
    motive: true,
    heat: true,
    overheat: true,
    damage: true,
    specials: true,
    fireControlHits: true,
    engineHits: true,
    hasArmor: true,
    armed: true,
    hasMove: true,
    airborne: true,
    submerged: true,
    stunned: true,
    destroyed: true,
    markers: true,
    stealthOff: true,
    carriesArmor: true,
  }),
});

const change = shown<FieldChange>({
  subject: true,
  label: true,
  markers: eachOf(
    shown({ key: true, leaves: true, density: true, over: true, inches: true, direction: true, wind }),
  ),
  unit: shownChanges,
});

export const shownField = shown<FieldState>({
  wind,
  conditions: true,
  pieces: byId(piece),
  clouds: byId(shown<FieldCloud>({ id: true, label: true, density: true, offset: point, at: point })),
  inFire: byId(paperInFire),
  crews: byId(shown<Crew>({ pieceId: true, playerId: true, unitId: true, kind: true, units: true })),
  alightAtRoundStart: true,
  settled: shown({ round: true, changes: true, facts: eachOf(change) }),
  notes: true,
  victoryPoints: byId<number>(),
  size: shown({ width: true, depth: true }),
});
