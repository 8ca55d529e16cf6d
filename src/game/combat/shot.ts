/** An attack as players describe it, turned into the engine's terms. The phone and the server both go through here. */
import type { Attack, Target } from '../../rules/attack/attack.ts';
import type { MoveMode } from '../../rules/movement/modes.ts';
import type { Combatant, PaperUnit } from '../../rules/unit/facts.ts';
import { combatantOf } from '../units/status.ts';
import type { Unit } from '../units/unit.ts';

/** `moved` stands in for a move that was not marked, or was marked wrongly. */
export interface CardParty {
  unitId: string;
  moved?: MoveMode;
}

/** A unit whose card is on paper: the facts that were typed in, and whose it is. */
export interface PaperParty {
  playerId: string;
  paper: PaperUnit;
  name?: string;
}

export type Party = CardParty | PaperParty;

export interface Shot {
  attacker: Party;
  target: Party;
  /** What is on the table and not on a card. */
  attack: Attack;
}

export interface Aimed {
  attacker: Combatant;
  target: Target;
  attack: Attack;
}

interface Table {
  units: Readonly<Record<string, Unit>>;
}

export function unitOfParty({ units }: Table, party: Party): Unit | undefined {
  return 'unitId' in party && Object.hasOwn(units, party.unitId) ? units[party.unitId] : undefined;
}

export function combatantOfParty(table: Table, party: Party): Combatant | undefined {
  if ('paper' in party) return party.paper;
  const unit = unitOfParty(table, party);
  return unit && { ...combatantOf(unit), ...(party.moved && { moved: party.moved }) };
}

/** Undefined when a unit has left the game. What the cards say is a default that the shot itself may overrule. */
export function aimShot(table: Table, shot: Shot): Aimed | undefined {
  const attacker = combatantOfParty(table, shot.attacker);
  const target = combatantOfParty(table, shot.target);
  if (!attacker || !target) return undefined;
  const move = unitOfParty(table, shot.attacker)?.move;
  const attack = {
    ...shot.attack,
    attackerHullDown: shot.attack.attackerHullDown ?? move?.hullDown,
    hullDown: shot.attack.hullDown ?? unitOfParty(table, shot.target)?.move?.hullDown,
    inchesMoved: shot.attack.inchesMoved ?? move?.charge?.inches,
  };
  return { attacker, target, attack };
}
