/** Changes to a force. Each returns a new one and leaves the old as it was. */

import { spentCodes } from '../rules/abilities/uses.ts';
import type { Card } from '../rules/card/card.ts';
import { fittedTo, undamaged } from '../rules/card/condition.ts';
import { type PilotAbilityName, type PilotAbilityTitle, pilotAbility } from '../rules/pilots/table.ts';
import { withinScale } from '../rules/unit/heat.ts';
import type { Force, ForceUnit, Lance } from './force.ts';
import { withDistinctNames } from './lances.ts';

/** Where a unit stands in its force, counted from 0. */
export interface Place {
  lance: number;
  unit: number;
}

export function addLance(force: Force): Force {
  const named = withDistinctNames([...force.lances, { name: '', units: [] }]);
  return { ...force, lances: [...force.lances, ...named.slice(-1)] };
}

function withLance(force: Force, at: number, change: (lance: Lance) => Lance): Force {
  return { ...force, lances: force.lances.map((lance, other) => (other === at ? change(lance) : lance)) };
}

export function renameLance(force: Force, at: number, name: string): Force {
  return withLance(force, at, (lance) => ({ ...lance, name }));
}

/** A formation from the table, or none, takes the place of one that was only a name. */
export function setFormation(
  force: Force,
  at: number,
  chosen: Pick<Lance, 'formation' | 'attachment'>,
): Force {
  return withLance(force, at, ({ unknownFormation: _, ...lance }) => ({ ...lance, ...chosen }));
}

export function setLanceKind(force: Force, at: number, kind: Lance['kind']): Force {
  return withLance(force, at, (lance) => ({ ...lance, kind }));
}

export function removeLance(force: Force, at: number): Force {
  return { ...force, lances: force.lances.toSpliced(at, 1) };
}

function withUnits(force: Force, at: number, change: (units: ForceUnit[]) => ForceUnit[]): Force {
  return withLance(force, at, (lance) => ({ ...lance, units: change(lance.units) }));
}

export function unitAt(force: Force, { lance, unit }: Place): ForceUnit | undefined {
  return force.lances[lance]?.units[unit];
}

export function addUnit(force: Force, lance: number, card: Card): Force {
  return withUnits(force, lance, (units) => [...units, { card, condition: undamaged() }]);
}

export function replaceUnit(force: Force, place: Place, unit: ForceUnit): Force {
  return withUnits(force, place.lance, (units) => units.toSpliced(place.unit, 1, unit));
}

export function changeUnit(force: Force, place: Place, change: (unit: ForceUnit) => ForceUnit): Force {
  const unit = unitAt(force, place);
  return unit ? replaceUnit(force, place, change(unit)) : force;
}

export function removeUnit(force: Force, place: Place): Force {
  return withUnits(force, place.lance, (units) => units.toSpliced(place.unit, 1));
}

/** The part of a force that is brought to a game. A lance with no unit left is dropped. */
export function withoutUnits(force: Force, left: ReadonlySet<ForceUnit>): Force {
  const lances = force.lances.map((lance) => ({
    ...lance,
    units: lance.units.filter((unit) => !left.has(unit)),
  }));
  return { ...force, lances: lances.filter(({ units }) => units.length > 0) };
}

/** A game takes only the abilities and formations that it can play. */
export function withoutUnknownNames(force: Force): Force {
  const lances = force.lances.map(({ unknownFormation: _, units, ...lance }) => ({
    ...lance,
    units: units.map(({ unknownAbilities: _, ...unit }) => unit),
  }));
  return { ...force, lances };
}

/** The copy is another machine, so it has the card but not the damage, the nickname, or the pilot with their abilities. */
export function duplicateUnit(force: Force, place: Place): Force {
  const card = unitAt(force, place)?.card;
  if (!card) return force;
  return withUnits(force, place.lance, (units) =>
    units.toSpliced(place.unit + 1, 0, { card, condition: undamaged() }),
  );
}

export function moveUnit(force: Force, place: Place, lance: number): Force {
  const unit = unitAt(force, place);
  if (!unit || !force.lances[lance]) return force;
  return withUnits(removeUnit(force, place), lance, (units) => [...units, unit]);
}

/** The unit keeps as much of its damage and heat as the new card can hold. */
export function withCard(unit: ForceUnit, card: Card): ForceUnit {
  return { ...unit, card, condition: fittedTo(card, unit.condition) };
}

/** Gives the ability at that level or with that pick, in place of any other. Without `name`, takes it away. */
export function withAbility(unit: ForceUnit, title: PilotAbilityTitle, name?: PilotAbilityName): ForceUnit {
  const others = (unit.abilities ?? []).filter((each) => pilotAbility(each).title !== title);
  const abilities = name ? [...others, name] : others;
  const condition = withinScale(unit.condition, abilities);
  return { ...unit, condition, abilities: abilities.length > 0 ? abilities : undefined };
}

export function withUnknownAbility(unit: ForceUnit, name: string, kept: boolean): ForceUnit {
  const names = (unit.unknownAbilities ?? []).filter((each) => each !== name).concat(kept ? name : []);
  return { ...unit, unknownAbilities: names.length > 0 ? names : undefined };
}

export function isDamaged({ condition }: ForceUnit): boolean {
  const { lostArmor, lostStructure, heat, effects } = condition;
  return lostArmor + lostStructure + heat + effects.length + spentCodes(condition).length > 0;
}

export function repaired(unit: ForceUnit): ForceUnit {
  return { ...unit, condition: undamaged() };
}

export function repairAll(force: Force): Force {
  return { ...force, lances: force.lances.map((lance) => ({ ...lance, units: lance.units.map(repaired) })) };
}
