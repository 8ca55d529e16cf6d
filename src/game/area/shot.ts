/** An area attack as players describe it, turned into the engine's terms. The phone and the server both go through here. */

import {
  type AreaHit,
  type AreaOutcome,
  type AreaShot,
  type AreaTarget,
  areaSubject,
} from '../../rules/area/resolve.ts';
import type { AreaWeapon } from '../../rules/area/weapon.ts';
import type { PaperMark } from '../../rules/damage/paper.ts';
import type { Working } from '../../rules/working.ts';
import { heatMarks } from '../combat/consequences.ts';
import {
  isFoliage,
  isPieceParty,
  pieceOfParty,
  type ShotContext,
  type TargetParty,
  targetOf,
  unitOfParty,
} from '../combat/shot.ts';
import { type Rolled, withoutRolls } from '../damage/owed.ts';
import { paperLabel } from '../damage/party.ts';
import { findPlayer } from '../engine/lookup.ts';
import { canBurn, type FieldPiece } from '../field/field.ts';
import { blastOn, damaged, type FireContext, ignitionOf } from '../field/fires.ts';
import { unitLabel } from '../units/unit.ts';

/** More bases than the widest template can cover. */
export const MOST_CAUGHT = 40;

/** Something that the players have ticked as lying under a template, or in a strip. */
export interface Caught {
  target: TargetParty;
  /** Counted from 0 at the centre, which is the default. */
  ring?: number;
  /** The attack was aimed at it. */
  aimedAt?: boolean;
  /** Damage that the table has set. */
  damage?: number;
  /** Its own number, in a strip whose units differ. The command works that out, and never takes it from the sender. */
  number?: Working;
}

export interface AreaAttack {
  weapon: AreaWeapon;
  /** Null when it hits without a roll. */
  number: Working | null;
  targets: readonly Caught[];
  /** Indirect fire lights terrain less easily. */
  indirect?: boolean;
}

/** The part of a battle, or of a view, that an area attack reads. */
export type AreaContext = ShotContext &
  FireContext & { sides: readonly { id: string; players: readonly { id: string; name: string }[] }[] };

/** Undefined when it has left the game. */
export function labelOfParty(table: AreaContext, party: TargetParty): string | undefined {
  if (isPieceParty(party)) return pieceOfParty(table, party)?.label;
  if ('paper' in party) {
    const place = findPlayer(table, party.playerId);
    return place && paperLabel(place.player.name, party.name);
  }
  const unit = unitOfParty(table, party);
  return unit && unitLabel(unit);
}

function ignitionFor(table: AreaContext, attack: AreaAttack, piece: FieldPiece): AreaTarget['ignition'] {
  const { pattern, inferno, heat } = attack.weapon;
  if (!table.settings.fire || !canBurn(piece) || (pattern !== 'blast' && !inferno)) return undefined;
  const cause = { inferno, heatWeapon: Boolean(heat), indirect: attack.indirect };
  return (damage, deliberate) =>
    ignitionOf(table, { ...piece, ...damaged(piece, damage) }, { ...cause, deliberate });
}

/** Undefined when one of its targets has left the game. */
export function areaShotOf(table: AreaContext, attack: AreaAttack): AreaShot | undefined {
  const targets: AreaTarget[] = [];
  for (const { target: party, ring = 0, aimedAt, damage, number } of attack.targets) {
    const target = targetOf(table, party);
    const label = labelOfParty(table, party);
    if (!target || label === undefined) return undefined;
    const piece = pieceOfParty(table, party);
    const ground = piece && {
      foliage: isFoliage(piece.terrain),
      ignition: ignitionFor(table, attack, piece),
    };
    targets.push({ label, target, ring, aimedAt, number, override: damage, ...ground });
  }
  return { weapon: attack.weapon, number: attack.number, targets };
}

/** The hits without the rolls of those targets that lack some. */
export function hitsAsFarAsRolled({ outcome, lacking }: Rolled<AreaOutcome>): AreaHit[] {
  return outcome.hits.map((hit, index) =>
    hit.harm && lacking.includes(areaSubject(index)) ? { ...hit, harm: withoutRolls(hit.harm) } : hit,
  );
}

/** What the target's player marks by hand. */
export function marksOf({ target }: Caught, { harm, heat }: AreaHit): PaperMark[] {
  return [...(harm?.toMark ?? []), ...heatMarks(target, heat.total)];
}

/** Whether the hit puts out the fire on this piece, which is as it was before the attack. */
export function blowsOut(table: AreaContext, weapon: AreaWeapon, piece: FieldPiece, hit: AreaHit): boolean {
  return weapon.pattern === 'blast' && blastOn(table, piece, hit.damage.total, weapon.inferno).allowed;
}

/** Whether the game can still burn a unit for being in fire in this round. */
export function burnsUnits({ settings, field, round }: FireContext): boolean {
  return settings.fire && field.settled.round < round;
}
