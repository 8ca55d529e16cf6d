import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cards } from '../../../game/units/aboard.ts';
import { statusNow, TRACKS } from '../../../game/units/status.ts';
import type { Unit } from '../../../game/units/unit.ts';
import { printDamage } from '../../../rules/card/damage.ts';
import { cardTmm } from '../../../rules/card/move.ts';
import { classes } from '../../kit/classes.ts';
import { firesOnlyByArc } from './arcTable.ts';
import { moveText, transportText } from './carrying.ts';
import { Pips } from './Pips.tsx';
import { type MovingProps, Tag, UnitMarks, type UnitProps } from './UnitMarks.tsx';
import { UnitSilhouette } from './UnitSilhouette.tsx';
import { unitName } from './wording.ts';
import './row.css';

const MOST_PIPS = 20;

interface SummaryProps extends UnitProps, MovingProps {
  move: string;
  transport: string | undefined;
}

function Summary({ unit, rules, moving, move, transport }: SummaryProps): JSX.Element {
  const { tmm, damage, destroyed } = statusNow(unit, rules);
  return (
    <>
      <Tag unit={unit} />
      <span class="two-lines">
        <strong class={classes(destroyed && 'unit-wreck')}>
          <UnitSilhouette card={unit.card} />
          <bdi>{unitName(unit)}</bdi>
        </strong>
        {!destroyed && (
          <span class="hint">
            {move}
            {cardTmm(unit.card) !== null && ` · TMM\u00a0${tmm.total}`} ·{' '}
            {firesOnlyByArc(unit.card) ? 'damage by arc' : printDamage(damage)}
          </span>
        )}
      </span>
      <span class="unit-tracks">
        {!destroyed && TRACKS.map((track) => <Pips key={track} unit={unit} track={track} most={MOST_PIPS} />)}
      </span>
      <UnitMarks unit={unit} rules={rules} moving={moving} transport={transport} />
    </>
  );
}

interface UnitRowProps extends MovingProps {
  table: Cards;
  unit: Unit;
  /** It is listed under its carrier. */
  nested?: boolean;
  /** A path to go to, or something to do. */
  to: string | (() => unknown);
}

/** A unit in a list. Its tag takes the colour of the nearest `sideStyle`. It is redrawn only when the unit changes. */
export function UnitRow({ table, unit, moving, nested, to }: UnitRowProps): JSX.Element {
  const { rules } = table.settings;
  const [move, transport] = [moveText(table, unit), transportText(table, unit)];
  const summary = useMemo(
    () => <Summary {...{ unit, rules, moving, move, transport }} />,
    [unit, rules, moving, move, transport],
  );
  const kind = classes('unit-row', nested && 'nested');
  return typeof to === 'string' ? (
    <a class={kind} href={to}>
      {summary}
    </a>
  ) : (
    <button type="button" class={kind} onClick={to}>
      {summary}
    </button>
  );
}
