import { SMOKE_LINGERS_ROUNDS, type SmokeDensity } from './smoke.ts';
import { damageTerrain, type Piece, TERRAIN, type Terrain } from './terrain.ts';

/** What a fire takes off its TF or CF in each End Phase. */
export const BURN_RATE = 2;

export interface Smoke {
  /** Of the trail, and of all of it once the fire is out. Over a live fire it is the fire's `density`. */
  density: SmokeDensity;
  trailInches: number;
}

/** A fire and the terrain under it, as plain JSON. It stays of interest until its smoke has gone. */
export interface Fire extends Piece {
  id: string;
  litRound: number;
  inferno: boolean;
  /** The smoke that it makes. */
  density: SmokeDensity;
  /** The round in which it went out. Null while it burns. */
  outRound: number | null;
  smoke: Smoke | null;
}

export function lightFire(id: string, piece: Piece, round: number, inferno = false): Fire {
  return {
    id,
    terrain: piece.terrain,
    // Terrain that is already down to 0 is open ground.
    tf: piece.tf === 0 ? null : piece.tf,
    litRound: round,
    inferno,
    density: inferno ? 'heavy' : TERRAIN.rows[piece.terrain].smoke,
    outRound: null,
    smoke: null,
  };
}

/** A piece that catches again keeps the trail that still hangs there, which is no thinner than the new fire makes it. */
export function withOldSmoke(fire: Fire, old: Smoke | null | undefined): Fire {
  if (!old) return fire;
  const density = old.trailInches > 0 && old.density === 'heavy' ? old.density : fire.density;
  return { ...fire, smoke: { ...old, density } };
}

/** Smoke directly over a live fire never thins, whatever becomes of its trail. Null until it has risen. */
export function densityOver({
  outRound,
  density,
  smoke,
}: Pick<Fire, 'outRound' | 'density' | 'smoke'>): SmokeDensity | null {
  return smoke && (outRound === null ? density : smoke.density);
}

export function isBurning(fire: Fire): boolean {
  return fire.outRound === null;
}

/** Only a fire lit in an earlier round, and with something left to burn, spreads. */
export function isEstablished(fire: Fire, round: number): boolean {
  return isBurning(fire) && fire.litRound < round && fire.tf !== 0;
}

/** The terrain keeps the TF that it has left, and can be lit again. */
export function putOut(fire: Fire, round: number): Fire {
  return { ...fire, outRound: fire.outRound ?? round };
}

/** Rounds are those in whose End Phase it happens, if no roll, shot or blast comes first. */
export interface Forecast {
  outRound: number;
  /** The End Phases that it still burns in, this round's included. */
  roundsLeft: number;
  /** Null when it leaves no smoke. */
  smokeGoneRound: number | null;
  /** The terrain that is left. */
  leaves: Terrain;
}

/** Seen from before the End Phase of `round`. To weigh up a fire before lighting it, pass `lightFire(…)`. */
export function forecast(fire: Fire, round: number): Forecast {
  if (fire.outRound !== null) {
    const smokeGoneRound = fire.smoke && fire.outRound + SMOKE_LINGERS_ROUNDS;
    return { outRound: fire.outRound, roundsLeft: 0, smokeGoneRound, leaves: fire.terrain };
  }
  const fuelRounds = fire.tf === null ? fire.litRound + 2 - round : Math.ceil(fire.tf / BURN_RATE);
  const roundsLeft = Math.max(1, fuelRounds);
  const outRound = round + roundsLeft - 1;
  const leaves = damageTerrain(fire, roundsLeft * BURN_RATE).terrain;
  return { outRound, roundsLeft, smokeGoneRound: outRound + SMOKE_LINGERS_ROUNDS, leaves };
}
