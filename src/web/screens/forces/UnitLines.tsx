import type { JSX } from 'preact';
import type { ForceUnit } from '../../../forces/force.ts';
import type { Card } from '../../../rules/card/card.ts';
import { pointsForSkill } from '../../../rules/card/points.ts';
import { cardSummary, damageSummary, pilotSummary, unitWarnings } from './wording.ts';

interface UnitLinesProps {
  card: Card;
  unit?: ForceUnit;
  /** A line under the name. */
  note?: string;
}

/** A card in a list: its name, and enough of its values to tell two variants apart. */
export function UnitLines({ card, unit, note }: UnitLinesProps): JSX.Element {
  const names = [unit?.nickname && `“${unit.nickname}”`, unit?.pilot].filter(Boolean).join(' · ');
  const damage = unit && damageSummary(unit);
  const pilot = unit && pilotSummary(unit);
  return (
    <span class="two-lines">
      <strong dir="auto">{card.name}</strong>
      {note && <bdi class="hint">{note}</bdi>}
      {names && <bdi class="hint">{names}</bdi>}
      <span class="hint">{cardSummary(card)}</span>
      {card.specials.length > 0 && <span class="hint force-specials">{card.specials.join(', ')}</span>}
      {pilot && <bdi class="force-pilot">{pilot}</bdi>}
      {unit &&
        unitWarnings(unit).map((warning) => (
          <span key={warning} class="force-warning">
            {warning}
          </span>
        ))}
      {damage && <span class="force-damage">{damage}</span>}
    </span>
  );
}

export function Points({ card }: { card: Card }): JSX.Element {
  return (
    <span class="figure force-points">
      {pointsForSkill(card.basePoints, card.skill)} <small>PV</small>
    </span>
  );
}
