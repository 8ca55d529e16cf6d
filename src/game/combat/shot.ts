/** An attack as players describe it, turned into the engine's terms. The phone and the server both go through here. */

import { abilitiesOf } from '../../rules/abilities/abilities.ts';
import type { Attack, Target } from '../../rules/attack/attack.ts';
import { TERRAIN, type Terrain } from '../../rules/fire/terrain.ts';
import { type Combatant, factsOf, type PaperUnit } from '../../rules/unit/facts.ts';
import { type PaperParty, type Party, partyId } from '../damage/party.ts';
import { type FieldPiece, type FieldState, findPiece } from '../field/field.ts';
import type { IgnitionCause } from '../field/fires.ts';
import { pieceFrom } from '../field/ground.ts';
import { weatherOf } from '../field/weather.ts';
import { linkageOf, type NetworkTable } from '../networks/networks.ts';
import { findQuarry } from '../pilots/quarry.ts';
import type { Settings } from '../settings/settings.ts';
import { loadedOf } from '../units/aboard.ts';
import { asInCombat } from '../units/status.ts';
import type { Unit } from '../units/unit.ts';
import { isHullDown } from '../units/unit.ts';
import type { MarkerState } from './markers.ts';
import type { NoShotState } from './noShot.ts';
import { type DogfightsState, positionOf } from './positions.ts';
import type { ShotsState } from './shotsMade.ts';
import { type SpotterState, spottedBy, spottingOf } from './spotting.ts';
import { hasIntimidated, type TauntsState } from './taunts.ts';

/** An objective or terrain on the field, or terrain that the attack adds to it. */
export type PieceParty = { pieceId: string } | { terrain: Terrain; label?: string };

export type TargetParty = Party | PieceParty;

export interface Shot {
  attacker: Party;
  target: TargetParty;
  /** Who spots for indirect fire. Without one, the attack itself says what the spotter did. */
  spotter?: Party;
  /** What is on the table and not on a card. */
  attack: Attack;
}

export interface Aimed {
  attacker: Combatant;
  target: Target;
  attack: Attack;
}

/** The part of a battle, or of a view, that an attack reads. */
export interface ShotContext
  extends NetworkTable,
    DogfightsState,
    MarkerState,
    NoShotState,
    ShotsState,
    SpotterState,
    TauntsState {
  round: number;
  field: FieldState;
  settings: Pick<Settings, 'fire' | 'moveBy' | 'rules' | 'pilotAbilities' | 'formations'>;
}

export function unitOfParty({ units }: ShotContext, party: TargetParty): Unit | undefined {
  return 'unitId' in party && Object.hasOwn(units, party.unitId) ? units[party.unitId] : undefined;
}

export function isPieceParty(party: TargetParty): party is PieceParty {
  return 'pieceId' in party || 'terrain' in party;
}

/** New terrain is given as it would be added, and has no id yet. */
export function pieceOfParty(table: ShotContext, party: TargetParty): FieldPiece | undefined {
  if ('terrain' in party) return pieceFrom('', party, Object.values(table.field.pieces));
  return 'pieceId' in party ? findPiece(table, party.pieceId) : undefined;
}

/** With the markers that the game has kept under its name. */
function paperUnitOf({ paperMarkers }: ShotContext, party: PaperParty): PaperUnit {
  const kept = paperMarkers[partyId(party) ?? '']?.markers;
  if (!kept) return party.paper;
  const said = party.paper.markers?.filter((marker) => !kept.includes(marker)) ?? [];
  return { ...party.paper, markers: [...kept, ...said] };
}

export function combatantOfParty(table: ShotContext, party: Party): Combatant | undefined {
  if ('paper' in party) return paperUnitOf(table, party);
  const unit = unitOfParty(table, party);
  if (!unit) return undefined;
  // An attack that is finished in the End Phase goes by the values that were in force in Combat.
  const { condition } = asInCombat(unit);
  return { ...loadedOf(table, unit), condition, ...(party.moved && { moved: party.moved }) };
}

export function targetOf(table: ShotContext, party: TargetParty): Target | undefined {
  if (!isPieceParty(party)) return combatantOfParty(table, party);
  const piece = pieceOfParty(table, party);
  return piece && { cf: piece.tf };
}

/** Woods and jungle are the terrain that fire and damage leave as rough ground. */
export function isFoliage(terrain: Terrain | null | undefined): boolean | undefined {
  return terrain ? TERRAIN.rows[terrain].becomes === 'rough' : undefined;
}

/** What an attack brings to the roll for a fire. */
export function ignitionCauseOf(
  { settings }: ShotContext,
  { attacker, attack }: Aimed,
  deliberate: boolean,
): IgnitionCause {
  const heatWeapon = abilitiesOf(factsOf(attacker, settings.rules).specials).has('heatWeapon');
  return { deliberate, heatWeapon, indirect: attack.kind === 'indirect' };
}

/** What friends add: a spotter, the attacker's own spotting, and a network unless the game knows it to be cut off. */
function supportOf(table: ShotContext, { attacker, spotter, attack }: Shot): Attack {
  const spots = attack.kind === 'indirect' && spotter && combatantOfParty(table, spotter);
  const usesNetwork = attack.networkRange !== undefined || attack.networkInches !== undefined;
  const isCutOff = usesNetwork && 'unitId' in attacker && !linkageOf(table, attacker.unitId)?.mayBeLinked;
  return {
    ...(spots && spottedBy(table, spotter, spots, attack)),
    ...(spottingOf(table, attacker) && { spotting: attack.spotting ?? true }),
    ...(isCutOff && { networkRange: undefined, networkInches: undefined }),
  };
}

/** What the game knows to be between these two: that one stalks the other, or was intimidated by it. */
export function feudOf(
  table: ShotContext,
  { attacker, target }: Shot,
): Pick<Attack, 'quarry' | 'atIntimidator'> {
  const victim = unitOfParty(table, target);
  const quarry = findQuarry(table, unitOfParty(table, attacker)?.quarryId);
  const stalked = quarry?.units.some(({ id }) => id === victim?.id) ? 'target' : 'another';
  return {
    ...(quarry && quarry.units.length > 0 && { quarry: stalked }),
    ...(victim && hasIntimidated(table, victim.id, partyId(attacker)) && { atIntimidator: true }),
  };
}

/** Undefined when a unit has left the game. What the cards say is a default that the shot itself may overrule. */
export function aimShot(table: ShotContext, shot: Shot): Aimed | undefined {
  const attacker = combatantOfParty(table, shot.attacker);
  const target = targetOf(table, shot.target);
  if (!attacker || !target) return undefined;
  const [firing, aimedAt] = [unitOfParty(table, shot.attacker), unitOfParty(table, shot.target)];
  const position = isPieceParty(shot.target) ? undefined : positionOf(table, shot.attacker, shot.target);
  const attack = {
    ...shot.attack,
    ...supportOf(table, shot),
    ...feudOf(table, shot),
    ...weatherOf(table),
    ...(position && { position }),
    attackerHullDown: shot.attack.attackerHullDown ?? (firing && isHullDown(firing)),
    hullDown: shot.attack.hullDown ?? (aimedAt && isHullDown(aimedAt)),
    atFoliage: shot.attack.atFoliage ?? isFoliage(pieceOfParty(table, shot.target)?.terrain),
    inchesMoved: shot.attack.inchesMoved ?? firing?.move?.charge?.inches,
  };
  return { attacker, target, attack };
}
