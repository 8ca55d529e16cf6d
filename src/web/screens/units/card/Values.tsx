import type { JSX } from 'preact';
import { type Cards, loadedOf } from '../../../../game/units/aboard.ts';
import { statusNow } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import { RANGE_BANDS, RANGES } from '../../../../rules/attack/attack.ts';
import { parseDamage } from '../../../../rules/card/damage.ts';
import { cardTmm, parseMove, printMove } from '../../../../rules/card/move.ts';
import { currentMove } from '../../../../rules/force/transport.ts';
import { classes } from '../../../kit/classes.ts';
import { firesOnlyByArc } from '../../../parts/units/arcTable.ts';
import { moveText } from '../../../parts/units/carrying.ts';
import { shownThreshold } from '../../../parts/units/wording.ts';

interface ValueProps {
  label: string;
  value: string | number;
  printed?: string | number;
  /** Shown in place of the printed value while that is the same as the current one. */
  note?: string;
  wide?: boolean;
}

function Value({ label, value, printed = value, note, wide }: ValueProps): JSX.Element {
  const changed = printed !== value;
  return (
    <div class={classes('unit-value', changed && 'changed', wide && 'wide')}>
      <dt class="eyebrow">{label}</dt>
      <dd>
        <b>{value}</b>
        {/* Or "5" and "to 6 inches" would be heard as one range. */}
        {!changed && note && <span class="unseen">,</span>}{' '}
        <small>{changed ? `printed ${printed}` : note}</small>
      </dd>
    </div>
  );
}

/** Move, TMM, Skill and damage as they are in force, beside the printed ones. */
export function Values({ table, unit }: { table: Cards; unit: Unit }): JSX.Element {
  const { card } = unit;
  const status = statusNow(unit, table.settings.rules);
  const { sprint } = currentMove(loadedOf(table, unit), table.settings.rules);
  const printedTmm = cardTmm(card);
  const flies = printedTmm === null;
  const threshold = shownThreshold(card);
  const byArc = firesOnlyByArc(card);
  const printed = parseDamage(card.damage) ?? status.damage;
  return (
    <>
      <dl class="unit-values">
        <Value
          wide
          label={flies ? 'Thrust' : 'Move'}
          value={moveText(table, unit)}
          printed={printMove(parseMove(card.move, card.type) ?? [])}
          note={sprint > 0 ? `sprint ${sprint}"` : undefined}
        />
        {printedTmm !== null && <Value label="TMM" value={status.tmm.total} printed={printedTmm} />}
        {threshold !== undefined && <Value label="TH" value={threshold} note="threshold" />}
        <Value label="Skill" value={card.skill} />
        {byArc && card.overheat > 0 && <Value label="OV" value={card.overheat} />}
      </dl>
      {!byArc && (
        <dl class="unit-values">
          {RANGE_BANDS.map((band, at) => (
            <Value
              key={band}
              label={RANGES.rows[band].label}
              value={status.damage[at] ?? 0}
              printed={printed[at]}
              note={`to ${RANGES.rows[band].upToInches}"`}
            />
          ))}
          {(flies || printed[3] !== 0) && (
            <Value label="Ext" value={status.damage[3]} printed={printed[3]} note="beyond" />
          )}
          <Value label="OV" value={card.overheat} />
        </dl>
      )}
    </>
  );
}
