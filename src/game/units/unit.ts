/** Units in a battle, and how to find them. Screens use all of this on a view. */

import { shorten } from '../../common/text.ts';
import type { BombName } from '../../rules/aerospace/bombs.ts';
import type { Descent } from '../../rules/aerospace/control.ts';
import type { Card } from '../../rules/card/card.ts';
import type { Condition } from '../../rules/card/condition.ts';
import type { Marks } from '../../rules/damage/marks.ts';
import type { Exposure } from '../../rules/fire/units.ts';
import type { Berth } from '../../rules/force/transport.ts';
import type { Attachment } from '../../rules/formations/attachments.ts';
import type { GrantChoice } from '../../rules/formations/holders.ts';
import type { FormationName, LanceKind } from '../../rules/formations/table.ts';
import type { HeldAbilityName, PilotAbilityName, PilotAbilityTitle } from '../../rules/pilots/table.ts';
import type { Altitude } from '../../rules/unit/altitude.ts';
import type { MoveMode } from '../../rules/unit/moveModes.ts';
import type { CardChange } from './changes.ts';
import type { Marked } from './markers.ts';

export const CHARGE_KINDS = ['charge', 'dfa'] as const;

/** A Charge or Death From Above, declared with the move. */
export interface Charge {
  kind: (typeof CHARGE_KINDS)[number];
  /** Null for a paper player's unit. */
  targetId: string | null;
  /** Needed only under the rule that works its damage out by distance. */
  inches?: number;
}

/** That a unit was in fire during Movement. */
export interface InFire extends Exposure {
  pieceId?: string;
}

/** How a unit moved in this round, and where it ended. */
export interface UnitMove {
  mode: MoveMode;
  charge?: Charge;
  /** It stands in water 1" or deeper. */
  inWater?: boolean;
  submerged?: boolean;
  /** A VTOL, WiGE or aerospace unit that is on the ground. */
  landed?: boolean;
  /** Of an aerospace unit in flight, whose `mode` is always `ground`. */
  altitude?: Altitude;
  hullDown?: boolean;
  inFire?: InFire;
}

/** How the last round left an aerospace unit. */
export interface Flight {
  level: Altitude | 'landed';
  /** It lost height, and may fly no higher than that in this round. */
  capped?: boolean;
}

/** What a unit has done and suffered in this Combat Phase, as far as the End Phase cares. */
export interface UnitCombat {
  attacks: number;
  fired: boolean;
  overheat: number;
  /** From HT attacks that hit it. */
  weaponHeat: number;
  /** An inferno round set the ground under it alight. */
  engulfed?: boolean;
}

export const NO_COMBAT: UnitCombat = { attacks: 0, fired: false, overheat: 0, weaponHeat: 0 };

/** How a card has met fire in this round. Under an inferno round it counts as having entered one, though that fire is new. */
export function inFireOf({ move, combat }: Pick<Unit, 'move' | 'combat'>): InFire | undefined {
  return combat?.engulfed ? { path: 'crossed', contactInches: move?.inFire?.contactInches } : move?.inFire;
}

/** A passenger's place. */
export interface Aboard {
  carrierId: string;
  berth: Berth;
  /** It was destroyed with its carrier, and comes back if a correction brings the carrier back. */
  lost?: boolean;
}

export const TRANSFER_KINDS = ['mounted', 'dismounted', 'wrecked'] as const;

/** That a unit got on or off a carrier in this round. `wrecked` is a rider that the carrier's loss set down. */
export interface Transfer extends Omit<Aboard, 'lost'> {
  kind: (typeof TRANSFER_KINDS)[number];
  fromAir?: boolean;
}

/** One use of a pilot ability, or of a formation's pool of rerolls. */
export interface PilotUse {
  of: PilotAbilityTitle | 'pool';
  round: number;
}

export interface Unit extends Marked {
  id: string;
  /** Tells identical miniatures apart: "C2". Empty until it has been on the table. */
  tag: string;
  card: Card;
  nickname?: string;
  pilot?: string;
  /** Its pilot's own, whether or not the game plays with them. */
  abilities?: PilotAbilityName[];
  commander?: true;
  /** It was destroyed before this battle, and so is no part of its lance's formation unless it is repaired. */
  cameAsWreck?: true;
  /** It has left the table for good. `statusNow` counts it out of the battle, and `isWreck` tells it from a kill. */
  withdrawn?: true;
  /** The scenario set it up hull down, and it had not left that place when this round began. */
  startedHullDown?: true;
  /** Those in force, from its pilot and its formation. No event holds them: `pilots/inForce.ts` keeps them up to date. */
  pilotAbilities?: HeldAbilityName[];
  pilotUses?: PilotUse[];
  /** The enemy unit or lance that it stalks. */
  quarryId?: string;
  /** In force. */
  condition: Condition;
  /** What was in force during Combat, once the End Phase has changed it. Late attacks and corrected moves go by this. */
  conditionInCombat?: Condition;
  /** Marked in this round, and in force from its End Phase. */
  pending?: Marks;
  move?: UnitMove;
  flight?: Flight;
  /** Where Ride the Wash has forced it down to in this round. */
  washedTo?: Altitude;
  /** What this End Phase's Control Roll made of its altitude. */
  descent?: Pick<Descent, 'from' | 'to'>;
  bombs?: BombName[];
  aboard?: Aboard;
  transfer?: Transfer;
  /** It has chosen to gain 1 heat in this End Phase. */
  runsHot?: boolean;
  stealthOff?: boolean;
  /** Its STL goes the other way as the next round begins. */
  stealthSwitches?: boolean;
  combat?: UnitCombat;
  /** What this End Phase changed, in short phrases. */
  changes?: string[];
  /** The same as data. A game that was stored without it has only the phrases. */
  changeFacts?: CardChange[];
}

/** Whether it is a passenger, or was one throughout this round's Combat. */
export function isCarried({ aboard, transfer }: Unit): boolean {
  return aboard !== undefined || transfer?.kind === 'wrecked';
}

/** A passenger has no move of its own, and one that gets off does so in its carrier's. Getting on is a move. */
export function hasOwnMove({ aboard, transfer }: Unit): boolean {
  return transfer ? transfer.kind === 'mounted' : !aboard;
}

export function isStationary(mode: MoveMode): boolean {
  return mode === 'still' || mode === 'immobile';
}

/** One that started hull down stands still until a move is marked for it. */
export function modeOf({ move, startedHullDown }: Unit): MoveMode | undefined {
  return move?.mode ?? (startedHullDown && 'still');
}

/** As its move says, or else for as long as it stays where the scenario set it up. */
export function isHullDown({ move, startedHullDown }: Unit): boolean | undefined {
  return move?.hullDown ?? (startedHullDown && (!move || isStationary(move.mode)));
}

/** Whether it has attacked, spotted or been harmed in this round. An extra attack is only among the `shots`. */
export function hasFought(
  { shots, spotters }: Record<'shots' | 'spotters', object>,
  { id, pending, combat }: Unit,
): boolean {
  return (
    pending !== undefined ||
    Object.values(combat ?? NO_COMBAT).some(Boolean) ||
    Object.hasOwn(shots, id) ||
    Object.hasOwn(spotters, id)
  );
}

/** What a force says of a lance besides its name and its units. */
export interface Organisation {
  formation?: FormationName;
  attachment?: Attachment;
  kind?: LanceKind;
}

export interface Lance extends Organisation {
  id: string;
  name: string;
  /** Off the table, and hidden from the other sides. */
  reserve: boolean;
  unitIds: string[];
  /** Its formation's units in their order, once some have been given to a teammate. Read it through `memberIdsOf`. */
  memberIds?: string[];
  /** Who holds each grant of its formation. Null where nobody has said. */
  choices?: (GrantChoice | null)[];
  /** The abilities that a Support formation may copy, each as often as it may. */
  copied?: HeldAbilityName[];
}

/** Those of the fields that are set, for a force that is brought or taken away. */
export function organisationOf({ formation, attachment, kind }: Organisation): Organisation {
  return { ...(formation && { formation }), ...(attachment && { attachment }), ...(kind && { kind }) };
}

/** The units of its formation: its own, and those that a teammate now plays. */
export function memberIdsOf({ memberIds, unitIds }: Lance): string[] {
  return memberIds ? [...new Set([...memberIds, ...unitIds])] : unitIds;
}

export function crewOf({ abilities, commander }: Unit): Pick<Unit, 'abilities' | 'commander'> {
  return { ...(abilities && abilities.length > 0 && { abilities }), ...(commander && { commander }) };
}

interface Owner {
  id: string;
  force: readonly Lance[];
}

/** The part of a battle, or of a view, that holds the units. */
export interface Forces<S extends { players: readonly Owner[] }> {
  sides: readonly S[];
  units: Readonly<Record<string, Unit>>;
}

export interface LancePlace<S extends { players: readonly Owner[] }> {
  side: S;
  player: S['players'][number];
  lance: Lance;
}

export interface UnitPlace<S extends { players: readonly Owner[] }> extends LancePlace<S> {
  unit: Unit;
}

export function findLance<S extends { players: readonly Owner[] }>(
  forces: Forces<S>,
  matches: (lance: Lance) => boolean,
): LancePlace<S> | undefined {
  for (const side of forces.sides) {
    for (const player of side.players) {
      const lance = player.force.find(matches);
      if (lance) return { side, player, lance };
    }
  }
  return undefined;
}

export function findUnit<S extends { players: readonly Owner[] }>(
  forces: Forces<S>,
  unitId: string,
): UnitPlace<S> | undefined {
  const place = findLance(forces, ({ unitIds }) => unitIds.includes(unitId));
  const unit = forces.units[unitId];
  return place && unit && { side: place.side, player: place.player, lance: place.lance, unit };
}

/** The lance whose formation a unit is in, which after a Give is not the one that holds it. */
export function formationLanceOf<S extends { players: readonly Owner[] }>(
  forces: Forces<S>,
  { unit, lance }: Pick<UnitPlace<S>, 'unit' | 'lance'>,
): Lance {
  return findLance(forces, ({ memberIds }) => memberIds?.includes(unit.id) ?? false)?.lance ?? lance;
}

export function unitsIn(
  { units }: { units: Readonly<Record<string, Unit>> },
  lances: readonly Lance[],
): Unit[] {
  const found: Unit[] = [];
  for (const { unitIds } of lances) {
    for (const unitId of unitIds) {
      const unit = units[unitId];
      if (unit) found.push(unit);
    }
  }
  return found;
}

export function onTable(lances: readonly Lance[]): Lance[] {
  return lances.filter(({ reserve }) => !reserve);
}

const LABEL_NAME_LENGTH = 44;

/** "Lantern LT-2 (C2)". It goes into sentences, so a very long name is cut where the tag tells the unit apart. */
export function unitLabel({ nickname, card, tag }: Unit): string {
  return tag ? `${shorten(nickname ?? card.name, LABEL_NAME_LENGTH)} (${tag})` : (nickname ?? card.name);
}

/** Whether some other unit has declared a Charge or Death From Above on this target. */
export function isCharged(
  units: Readonly<Record<string, Unit>>,
  targetId: string,
  exceptId?: string,
): boolean {
  return Object.values(units).some(({ id, move }) => id !== exceptId && move?.charge?.targetId === targetId);
}

export function hasReserves(player: Owner): boolean {
  return player.force.some(({ reserve }) => reserve);
}
