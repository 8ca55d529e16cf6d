/** What a game keeps of artillery: the guns that have fired, which all may know, and each side's secret plots. */

import type { SpecialCode } from '../../rules/abilities/table.ts';
import type { Arrival, FiredShell } from '../../rules/artillery/offBoard.ts';
import type { ShellName } from '../../rules/artillery/shells.ts';
import { type Party, partyId } from '../damage/party.ts';

/** Of an off-board shot. Both are well past the longest reach of any gun. */
export const MOST_INCHES = 9999;
export const MOST_ROUNDS = 99;

/** One kind of gun on one unit. */
export interface Battery {
  playerId: string;
  /** Null for a gun on paper, which has a `skill` and perhaps a `name` instead. */
  unitId: string | null;
  name?: string;
  skill?: number;
  gun: SpecialCode;
  /** Its shots in this round. */
  fired: number;
  /** How many of its off-board shells have landed, for counter-battery fire. */
  landed: number;
}

/** A point that a gun has plotted, and how its shells have fared there. */
export interface Aim extends Pick<Arrival, 'earlierShots' | 'zeroed'> {
  /** Null when it last fired on the table, or at another gun. */
  point: string | null;
}

/** An off-board shot as it left the gun. */
export interface Plot extends FiredShell {
  id: string;
  batteryId: string;
  by: { playerId: string; unitId: string | null; label: string };
  firedRound: number;
  landsRound: number;
  /** In the players' own words. For counter-battery fire, the gun that it is aimed at. */
  point: string;
  shell?: ShellName;
  prePlotted?: boolean;
  /** The gun that counter-battery fire is aimed at. */
  enemy?: { playerId: string; unitId: string | null; name?: string };
  spotterId?: string;
}

/** With what its gun knows of the point by now. */
export type ShellInFlight = Plot & Pick<Arrival, 'earlierShots' | 'zeroed'>;

/** A side's secrets. It has them from its first plot on. */
export interface Gunnery {
  shells: ShellInFlight[];
  /** By battery, the newest last. A battery holds as many points as it has attacks. */
  aims: Record<string, Aim[]>;
}

export interface ArtilleryState {
  /** By `batteryIdOf`. */
  batteries: Record<string, Battery>;
}

export interface ArtilleryView {
  /** Only once a gun has fired. */
  artillery?: ArtilleryState & {
    /** By side: the shells that are due, and all those of a side whose secrets are shown. */
    shells: Record<string, ShellInFlight[]>;
    aims: Gunnery['aims'];
  };
}

export function batteryIdOf(attacker: Party, gun: SpecialCode): string {
  return `${partyId(attacker) ?? ('playerId' in attacker && `${attacker.playerId}:`)}|${gun}`;
}

/** Points are typed in, so capitals and spaces do not tell them apart. */
export function isSamePoint(a: string | null, b: string | null): boolean {
  const plain = (point: string): string => point.toLowerCase().replace(/\s+/g, '');
  return a !== null && b !== null && plain(a) === plain(b);
}

/** A shell is everyone's business from the Combat Phase of its round on, until somebody lands it. */
export function isDue({ round, phase }: { round: number; phase: string }, { landsRound }: Plot): boolean {
  return landsRound < round || (landsRound === round && (phase === 'combat' || phase === 'end'));
}

/** The gun that a counter-battery shell is for. */
export function enemyOf({ enemy }: Plot): Party | undefined {
  if (!enemy) return undefined;
  const { playerId, unitId, name } = enemy;
  return unitId === null ? { playerId, name, paper: {} } : { unitId };
}

/** A paper unit may be given its name only as it is ticked, so it goes by its player. */
export function isSameUnit(a: Party, b: Party): boolean {
  return 'paper' in a && 'paper' in b ? a.playerId === b.playerId : partyId(a) === partyId(b);
}

/** Whoever fired a shell, for its rerolls. A gun on paper is taken at its word that its pilot is `lucky`. */
export function gunnerOf({ by: { unitId } }: Plot, playerId: string, lucky = false): Party {
  return unitId === null ? { playerId, paper: lucky ? { pilotAbilities: ['Lucky 1'] } : {} } : { unitId };
}
