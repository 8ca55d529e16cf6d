import type { JSX } from 'preact';
import { spentWords } from '../../../../forces/check/condition.ts';
import { abilityNames, isWreck, type Lance } from '../../../../forces/force.ts';
import { checkLance, lanceTitle } from '../../../../forces/formations.ts';
import { fliesOnThrust } from '../../../../game/units/flight.ts';
import { spentCodes } from '../../../../rules/abilities/uses.ts';
import { type Card, tracksHeat, UNIT_TYPES } from '../../../../rules/card/card.ts';
import { cardTmm } from '../../../../rules/card/move.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';
import { SKILL } from '../../../../rules/card/ranges.ts';
import { classes } from '../../../kit/classes.ts';
import { arcTable } from '../../../parts/units/arcTable.ts';
import { UnitSilhouette } from '../../../parts/units/UnitSilhouette.tsx';
import { shownThreshold } from '../../../parts/units/wording.ts';
import { criticalBoxes, rangeValues } from './cardFace.ts';
import { AbilityList, Arcs, CriticalRows, HeatScale, SpecialList, Track, Value } from './cardParts.tsx';
import type { TaggedUnit } from './pages.ts';

/** Two rows beside the critical boxes, or a short one beside the other track where arcs take the room. */
const MOST_PIPS = { usual: 30, withArcs: 8 };

function joined(...parts: (string | number | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function Heading({ unit: { card, tag, nickname, pilot } }: { unit: TaggedUnit }): JSX.Element {
  return (
    <div class="print-heading">
      <b class={classes('print-tag', tag === '' && 'blank')}>{tag}</b>
      <div class="print-names" data-fit>
        <h3 dir="auto">{card.name}</h3>
        <bdi>{joined(nickname && `“${nickname}”`, pilot)}</bdi>
      </div>
      <Value label="PV">{pointsForSkill(card.basePoints, card.skill)}</Value>
    </div>
  );
}

function Values({ card }: { card: Card }): JSX.Element {
  const flies = fliesOnThrust({ card });
  const threshold = shownThreshold(card);
  return (
    <div class="print-values">
      <Value label="Type">
        <UnitSilhouette card={card} />
        {card.type}
      </Value>
      <Value label="Size">{card.size}</Value>
      <Value label={flies ? 'Thrust' : 'Move'}>{card.move}</Value>
      {!flies && <Value label="TMM">{cardTmm(card)}</Value>}
      {threshold !== undefined && <Value label="Threshold">{threshold}</Value>}
      {(tracksHeat(card.type) || card.overheat > 0) && <Value label="OV">{card.overheat}</Value>}
      <Value label="Skill">{card.skill}</Value>
    </div>
  );
}

function Damage({ card }: { card: Card }): JSX.Element | null {
  const values = rangeValues(card);
  if (values.length === 0) return null;
  return (
    <div class="print-damage">
      {values.map(({ label, modifier, damage }) => (
        <Value key={label} label={`${values.length > 3 ? label.charAt(0) : label} +${modifier}`}>
          {damage}
        </Value>
      ))}
    </div>
  );
}

function Notes({ unit }: { unit: TaggedUnit }): JSX.Element {
  const marks = joined(isWreck(unit) && 'Destroyed', ...spentCodes(unit.condition).map(spentWords));
  return (
    <div class="print-notes">
      {marks && <p class="print-state">{marks}</p>}
      {(unit.commander || abilityNames(unit).length > 0) && (
        <p>
          <small>Pilot</small> {unit.commander && <span class="print-commander">Commander</span>}{' '}
          <AbilityList unit={unit} />
        </p>
      )}
      <p>
        <small>Specials</small> {unit.card.specials.length === 0 && '–'}
        <SpecialList specials={unit.card.specials} />
      </p>
    </div>
  );
}

/** One card at the size of a sleeve. Its values are the undamaged ones, and damage is marked as a player would mark it. */
export function PrintedCard({ unit, lance }: { unit: TaggedUnit; lance: Lance }): JSX.Element {
  const { card, condition } = unit;
  const hasArcs = arcTable(card) !== null;
  const mostPips = hasArcs ? MOST_PIPS.withArcs : MOST_PIPS.usual;
  const formation = checkLance(lance)?.missing.length ? '' : lanceTitle(lance);
  const criticals = criticalBoxes(unit);
  return (
    <article class={classes('print-card', hasArcs && 'with-arcs')}>
      <Heading unit={unit} />
      <div class="print-body" data-fit>
        <Values card={card} />
        <Arcs card={card} />
        <div class="print-tracks">
          <div>
            <Damage card={card} />
            <Track label="Armor" total={card.armor} lost={condition.lostArmor} mostPips={mostPips} />
            <Track
              label="Structure"
              total={card.structure}
              lost={condition.lostStructure}
              mostPips={mostPips}
            />
          </div>
          {criticals.length > 0 && (
            <div class="print-criticals">
              {tracksHeat(card.type) && <HeatScale unit={unit} />}
              <CriticalRows rows={criticals} />
            </div>
          )}
        </div>
        <Notes unit={unit} />
      </div>
      <div class="print-footing">
        <bdi>{lance.name}</bdi>
        {formation && <bdi class="print-formation">{formation}</bdi>}
        <span>
          {joined(
            card.role ?? UNIT_TYPES[card.type].label,
            card.year,
            card.skill !== SKILL.standard && `Base PV ${card.basePoints}`,
          )}
        </span>
      </div>
    </article>
  );
}
