/** The rules of formations and pilots, as they apply to a saved force. A wreck counts toward none of them. */

import { count } from '../common/words.ts';
import { familyOf } from '../rules/card/card.ts';
import { checkFormation, type FormationCheck } from '../rules/formations/check.ts';
import { FORMATIONS, type FormationName, UNITS_FOR_EACH_SUBCOMMANDER } from '../rules/formations/table.ts';
import { acesAllowed } from '../rules/pilots/limits.ts';
import {
  abilityNames,
  type Force,
  type ForceUnit,
  isWreck,
  KIND_LABELS,
  type Lance,
  unitsOf,
} from './force.ts';

export function unitsInPlay({ units }: Pick<Lance, 'units'>): ForceUnit[] {
  return units.filter((unit) => !isWreck(unit));
}

/** Undefined for a lance that has chosen no formation. */
export function checkLance(lance: Lance): FormationCheck | undefined {
  return lance.formation && checkFormation(lance.formation, unitsInPlay(lance), lance.attachment);
}

/** `Battle Lance`, `Recon Star`, `Strike Squadron`. */
export function formationTitle(formation: FormationName, kind: Lance['kind']): string {
  return FORMATIONS.rows[formation].squadron
    ? formation
    : `${formation} ${kind ? KIND_LABELS[kind] : 'Lance'}`;
}

/** What a lance is, such as `Battle Star (Nova)`. Empty for a plain lance without a formation. */
export function lanceTitle({ formation, unknownFormation, attachment, kind }: Lance): string {
  const title = formation
    ? formationTitle(formation, kind)
    : (unknownFormation ?? (kind && KIND_LABELS[kind]));
  return title && attachment ? `${title} (${attachment})` : (title ?? attachment ?? '');
}

/** Where the force as a whole has more pilots with abilities, or more commanders, than its size allows. */
export function crewWarnings(force: Force): string[] {
  const units = unitsInPlay({ units: unitsOf(force) });
  const aces = units.filter((unit) => abilityNames(unit).length > 0).length;
  const commanders = units.filter(({ commander }) => commander).length;
  const led = units.filter(({ card }) => familyOf(card.type) !== 'infantry').length;
  const [mostAces, mostUnder] = [acesAllowed(units.length), Math.floor(led / UNITS_FOR_EACH_SUBCOMMANDER)];
  const allows = `A force of ${count(units.length, 'unit')} may have`;
  return [
    aces > mostAces && `${allows} ${count(mostAces, 'pilot')} with abilities, and this one has ${aces}.`,
    commanders > 1 + mostUnder &&
      `This force may have a commander and ${mostUnder > 0 ? count(mostUnder, 'sub-commander') : 'no sub-commander'}, and ${commanders} units are marked.`,
  ].filter((warning) => warning !== false);
}
