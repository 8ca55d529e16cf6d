import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { statusNow, TRACKS } from '../../../game/units/status.ts';
import { printDamage } from '../../../rules/card/damage.ts';
import { cardTmm } from '../../../rules/card/move.ts';
import { classes } from '../../kit/classes.ts';
import { Pips } from './Pips.tsx';
import { type MovingProps, Tag, UnitMarks, type UnitProps } from './UnitMarks.tsx';
import { UnitSilhouette } from './UnitSilhouette.tsx';
import { unitName } from './wording.ts';
import './row.css';

const MOST_PIPS = 20;

function Summary({ unit, rules, moving }: UnitProps & MovingProps): JSX.Element {
  const { move, tmm, damage, destroyed } = statusNow(unit, rules);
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
            {cardTmm(unit.card) !== null && ` · TMM\u00a0${tmm.total}`} · {printDamage(damage)}
          </span>
        )}
      </span>
      <span class="unit-tracks">
        {!destroyed && TRACKS.map((track) => <Pips key={track} unit={unit} track={track} most={MOST_PIPS} />)}
      </span>
      <UnitMarks unit={unit} rules={rules} moving={moving} />
    </>
  );
}

interface UnitRowProps extends UnitProps, MovingProps {
  /** A path to go to, or something to do. */
  to: string | (() => unknown);
}

/** A unit in a list. Its tag takes the colour of the nearest `sideStyle`. It is redrawn only when the unit changes. */
export function UnitRow({ unit, rules, moving, to }: UnitRowProps): JSX.Element {
  const summary = useMemo(() => <Summary {...{ unit, rules, moving }} />, [unit, rules, moving]);
  return typeof to === 'string' ? (
    <a class="unit-row" href={to}>
      {summary}
    </a>
  ) : (
    <button type="button" class="unit-row" onClick={to}>
      {summary}
    </button>
  );
}
