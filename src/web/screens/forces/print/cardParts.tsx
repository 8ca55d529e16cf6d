/** The pieces of a printed card. */

import type { ComponentChildren, JSX } from 'preact';
import { abilityNames, type ForceUnit } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { pilotAbility, usesInAGame } from '../../../../rules/pilots/table.ts';
import { shutdownHeat } from '../../../../rules/unit/heat.ts';
import { classes } from '../../../kit/classes.ts';
import { span } from '../../../kit/lists.ts';
import { arcTable } from '../../../parts/units/arcTable.ts';
import { heatLabel } from '../../../parts/units/wording.ts';
import type { BoxRow } from './cardFace.ts';

const PIPS_IN_A_GROUP = 5;

export function Value({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class="print-value">
      <small>{label}</small>
      <b>{children}</b>
    </p>
  );
}

export function Marks({ total, marked }: { total: number; marked: number }): JSX.Element {
  return (
    <span class="print-marks">
      {span(0, Math.ceil(total / PIPS_IN_A_GROUP) - 1).map((group) => (
        <span key={group}>
          {span(group * PIPS_IN_A_GROUP + 1, Math.min(total, (group + 1) * PIPS_IN_A_GROUP)).map((pip) => (
            <i key={pip} class={classes(pip <= marked && 'marked')} />
          ))}
        </span>
      ))}
    </span>
  );
}

interface TrackProps {
  label: 'Armor' | 'Structure';
  total: number;
  lost: number;
  /** A longer track is a line to write on. */
  mostPips: number;
}

export function Track({ label, total, lost, mostPips }: TrackProps): JSX.Element {
  return (
    <div class={`print-track print-${label.toLowerCase()}`}>
      <small>{label}</small>
      <b>{total}</b>
      {total <= mostPips ? (
        <Marks total={total} marked={lost} />
      ) : (
        <span class="print-write-in">{lost > 0 && `${total - lost} left`}</span>
      )}
    </div>
  );
}

export function HeatScale({ unit }: { unit: ForceUnit }): JSX.Element {
  const pilot = { pilotAbilities: unit.abilities };
  return (
    <p class="print-heat">
      <small>Heat</small>
      {span(1, shutdownHeat(pilot)).map((level) => (
        <b key={level} class={classes(level === unit.condition.heat && 'marked')}>
          {heatLabel(level, pilot)}
        </b>
      ))}
    </p>
  );
}

export function CriticalRows({ rows }: { rows: BoxRow[] }): JSX.Element {
  return (
    <>
      {rows.map(({ label, boxes, marked }) => (
        <p key={label} class="print-critical">
          {label}
          <Marks total={boxes} marked={marked} />
        </p>
      ))}
    </>
  );
}

/** A line breaks between two specials rather than inside one. */
export function SpecialList({ specials }: { specials: readonly string[] }): JSX.Element {
  return (
    <>
      {specials.map((special, at) => (
        <>
          <span class="print-special">{special + (at < specials.length - 1 ? ',' : '')}</span>{' '}
        </>
      ))}
    </>
  );
}

/** With a box for each use of an ability that has only so many. */
export function AbilityList({ unit }: { unit: ForceUnit }): JSX.Element {
  const names = abilityNames(unit);
  return (
    <>
      {names.map((name, at) => {
        const known = unit.abilities?.[at];
        const uses = known ? usesInAGame(pilotAbility(known)) : 0;
        return (
          <>
            <span class="print-special">
              <bdi>{name}</bdi>
              {uses > 0 && <Marks total={uses} marked={0} />}
              {at < names.length - 1 && ','}
            </span>{' '}
          </>
        );
      })}
    </>
  );
}

export function Arcs({ card }: { card: Card }): JSX.Element | null {
  const table = arcTable(card);
  if (!table) return null;
  return (
    <table class="print-arcs">
      <thead>
        <tr>
          <th scope="col">Arc</th>
          {table.weapons.map((weapon) => (
            <th key={weapon} scope="col">
              {weapon} <span>S/M/L/E</span>
            </th>
          ))}
          <th scope="col">Specials</th>
        </tr>
      </thead>
      <tbody>
        {table.rows.map(({ side, damage, specials }, at) => (
          <tr key={at}>
            <th scope="row">{side}</th>
            {table.weapons.map((weapon) => (
              <td key={weapon}>{damage[weapon] ?? '–'}</td>
            ))}
            <td>
              <SpecialList specials={specials} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
