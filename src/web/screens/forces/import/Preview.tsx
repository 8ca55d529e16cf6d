import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Force, type Lance, unitsOf } from '../../../../forces/force.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { toggled } from '../../../kit/lists.ts';
import { Points, UnitLines } from '../UnitLines.tsx';
import { forceSummary, unitsSummary } from '../wording.ts';

/** With more than these, it is quicker to start from none. */
const FEW_LANCES = 3;

function Units({ lance }: { lance: Lance }): JSX.Element {
  return (
    <ul class="menu">
      {lance.units.map((unit, at) => (
        <li key={at} class="row force-unit">
          <UnitLines card={unit.card} unit={unit} />
          <span class="force-cost">
            <Points card={unit.card} />
            <span class="hint">Skill {unit.card.skill}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

interface PreviewProps {
  force: Force;
  /** Gives each lance a switch, and leaves out the empty ones. */
  picking?: boolean;
  action: string;
  onAccept: (chosen: Force) => unknown;
  /** Other ways on, shown under the lances. */
  children?: ComponentChildren;
}

/** A force's lances with their points, above a button that stays in reach. It belongs in a sheet. */
export function Preview({ force, picking, action, onAccept, children }: PreviewProps): JSX.Element {
  const [left, setLeft] = useState<readonly number[]>([]);
  const offered = force.lances.filter((lance) => !picking || lance.units.length > 0);
  const chosen = { ...force, lances: offered.filter((_, at) => !left.includes(at)) };
  const isEmpty = picking && unitsOf(chosen).length === 0;
  const canPick = picking && offered.length > 1;
  return (
    <>
      {canPick && offered.length > FEW_LANCES && (
        <div class="choices">
          <Button onClick={() => setLeft([])}>All lances</Button>
          <Button onClick={() => setLeft([...offered.keys()])}>None</Button>
        </div>
      )}
      {offered.map((lance, at) => (
        <section key={at} class="force-preview-lance">
          {canPick ? (
            <Toggle
              label={lance.name}
              hint={unitsSummary(lance.units)}
              on={!left.includes(at)}
              onChange={(on) => setLeft(toggled(left, at, !on))}
            />
          ) : (
            <TwoLines title={<bdi>{lance.name}</bdi>} hint={unitsSummary(lance.units)} />
          )}
          <Units lance={lance} />
        </section>
      ))}
      {children}
      <div class="force-footer stack tight">
        <p role="status">{isEmpty ? 'Choose at least one lance with a unit in it.' : forceSummary(chosen)}</p>
        <Button kind="primary" disabled={isEmpty} onClick={() => onAccept(chosen)}>
          {action}
        </Button>
      </div>
    </>
  );
}
