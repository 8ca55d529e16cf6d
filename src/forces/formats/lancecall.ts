/** Our own JSON: a saved force, which loses nothing, and the shorter summary that `lancecall force` prints. */

import type { Refusal } from '../../common/refusal.ts';
import { spentCodes, spentFields, usesSpent } from '../../rules/abilities/uses.ts';
import type { Card } from '../../rules/card/card.ts';
import { cardTmm } from '../../rules/card/move.ts';
import { pointsForSkill } from '../../rules/card/points.ts';
import { spentWords } from '../check/condition.ts';
import type { UnitText } from '../check/unit.ts';
import type { Draft, Entry, Group } from '../draft.ts';
import { abilityNames, type Force, type ForceUnit, type Lance, type ReadForce } from '../force.ts';
import { isTrue, type Json, listOf, objectOf, textOf } from '../input/json.ts';
import { FORCE_LIMITS } from '../limits.ts';
import { badFile, TOO_MANY_UNITS } from '../refusal.ts';

const FORMAT = 'lancecall-force';
const VERSION = 1;

export type PrintedUnit = Omit<Card, 'year' | 'threshold'> & {
  tmm: number | null;
  points: number;
  pilotAbilities?: string[];
  commander?: true;
};

type PrintedLance = Pick<Lance, 'name' | 'attachment' | 'kind'> & {
  formation?: string;
  units: PrintedUnit[];
};

export interface PrintedForce {
  lances: PrintedLance[];
  warnings: string[];
}

/** For a download, and for a phone's own storage. */
export function writeForceJson({ name, lances, format }: Force): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, name, lances, forceFormat: format });
}

function printedUnit(unit: ForceUnit): PrintedUnit {
  const { card, commander } = unit;
  const pilotAbilities = abilityNames(unit);
  const { name, type, size, move, damage, overheat, armor, structure, specials, skill, basePoints } = card;
  const [tmm, points] = [cardTmm(card), pointsForSkill(basePoints, skill)];
  return {
    name,
    type,
    size,
    move,
    tmm,
    damage,
    overheat,
    armor,
    structure,
    specials,
    skill,
    basePoints,
    points,
    ...(card.role && { role: card.role }),
    ...(card.arcs && { arcs: card.arcs }),
    ...(pilotAbilities.length > 0 && { pilotAbilities }),
    ...(commander && { commander }),
  };
}

function printedLance({ name, units, unknownFormation, ...chosen }: Lance): PrintedLance {
  return {
    name,
    ...chosen,
    ...(unknownFormation && { formation: unknownFormation }),
    units: units.map(printedUnit),
  };
}

/** Scripts rely on this shape. */
export function printedForce({ force, warnings }: ReadForce): PrintedForce {
  return { lances: force.lances.map(printedLance), warnings };
}

function unitText(unit: Json): UnitText {
  const card = objectOf(unit.card ?? unit);
  const { effects, armSpent, spent, ...counts } = objectOf(unit.condition);
  const uses = spentFields(
    (code) => usesSpent({ armSpent: isTrue(armSpent) }, code) || Math.floor(Number(objectOf(spent)[code])),
  );
  const values = Object.entries({ ...card, ...counts, nickname: unit.nickname, pilot: unit.pilot });
  return {
    ...Object.fromEntries(values.map(([key, value]) => [key, textOf(value, key === 'arcs' ? '|' : ', ')])),
    pilotAbilities: [unit.abilities, unit.pilotAbilities, unit.unknownAbilities]
      .map((names) => textOf(names))
      .filter(Boolean)
      .join(),
    commander: textOf(unit.commander),
    adjustedPoints: textOf(card.points),
    hits: [textOf(effects), ...spentCodes(uses).map(spentWords)].join(),
  };
}

function groupOf({ name, formation, unknownFormation, attachment, kind }: Json): Group {
  const parts = [formation ?? unknownFormation, attachment].map((part) => textOf(part));
  return { name: textOf(name), formation: parts.join(' '), kind: textOf(kind) };
}

function* entries(lances: Json[], groups: Group[]): Generator<Entry> {
  for (const [number, lance] of lances.entries()) {
    for (const [at, unit] of listOf(lance.units).entries()) {
      yield {
        where: `Unit ${at + 1} of lance ${number + 1}`,
        text: unitText(objectOf(unit)),
        group: groups[number],
      };
    }
  }
}

export function readLancecall(json: unknown): Draft | Refusal | null {
  const file = objectOf(json);
  const isSaved = file.format === FORMAT;
  if (isSaved && Number(textOf(file.version)) > VERSION) {
    return badFile(
      'newerVersion',
      'This force was saved by a newer Lancecall, so update this one or export the force as CSV.',
    );
  }
  if (!Array.isArray(file.lances)) return null;
  if (file.lances.length > FORCE_LIMITS.units) return TOO_MANY_UNITS;
  const lances = file.lances.map(objectOf);
  if (!lances.every((lance) => Array.isArray(lance.units))) {
    return badFile('broken', 'A lance in this file has no list of units, so export the force again.');
  }
  const groups = lances.map(groupOf);
  return {
    format: 'lancecall',
    name: textOf(file.name),
    forceFormat: file.forceFormat,
    items: entries(lances, groups),
    ...(isSaved && { groups }),
  };
}
