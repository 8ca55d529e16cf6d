import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { withoutUnits } from '../../../../forces/edit.ts';
import { cardsInPlay, type Force, type ForceUnit, type Lance, unitsOf } from '../../../../forces/force.ts';
import { checkFormat } from '../../../../rules/format/check.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Icon } from '../../../kit/display/Icon.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { Breaches, PointsBar } from '../../../parts/format/FormatBar.tsx';
import { Points, UnitLines } from '../UnitLines.tsx';
import { forceSummary, lanceSummary } from '../wording.ts';
import { GameLimits } from './gameLimits.ts';

/** With more than these, it is quicker to start from none. */
const FEW_LANCES = 3;

interface Picks {
  has: (unit: ForceUnit) => boolean;
  set: (units: readonly ForceUnit[], on: boolean) => void;
}

function Unit({ unit, picks }: { unit: ForceUnit; picks?: Picks }): JSX.Element {
  const lines = (
    <>
      <UnitLines card={unit.card} unit={unit} />
      <span class="force-cost">
        <Points card={unit.card} />
        <span class="hint">Skill {unit.card.skill}</span>
      </span>
    </>
  );
  if (!picks) return <li class="row force-unit">{lines}</li>;
  const on = picks.has(unit);
  return (
    <li>
      <button
        type="button"
        class="menu-item force-pick"
        aria-pressed={on}
        onClick={() => picks.set([unit], !on)}
      >
        <span class="force-tick">{on && <Icon name="check" />}</span>
        {lines}
      </button>
    </li>
  );
}

function LanceUnits({ lance, picks, alone }: { lance: Lance; picks?: Picks; alone: boolean }): JSX.Element {
  const { name, units } = lance;
  const picked = picks ? units.filter(picks.has) : units;
  const summary = lanceSummary(lance, picked);
  return (
    <section class="force-preview-lance">
      {picks && !alone ? (
        <Toggle label={name} hint={summary} on={picked.length > 0} onChange={(on) => picks.set(units, on)} />
      ) : (
        <TwoLines title={<bdi>{name}</bdi>} hint={summary} />
      )}
      <ul class="menu">
        {units.map((unit, at) => (
          <Unit key={at} unit={unit} picks={picks} />
        ))}
      </ul>
    </section>
  );
}

/** The chosen units against the game's format, or else against the force's own. */
function Standing({
  whole,
  chosen,
  fielded,
}: {
  whole: Force;
  chosen: Force;
  fielded: boolean;
}): JSX.Element | null {
  const { format, brought } = useContext(GameLimits) ?? { format: chosen.format, brought: [] };
  if (!format) return null;
  const check = checkFormat(format, [...brought, ...cardsInPlay(unitsOf(chosen))], fielded);
  const isRoster = fielded && format.fieldedPoints !== undefined;
  const inRoster = isRoster ? checkFormat(format, cardsInPlay(unitsOf(whole)), false).breaches.length : 0;
  return (
    <>
      <PointsBar check={check} label={brought.length > 0 ? 'With the cards in the game' : 'Points'} />
      <Breaches breaches={check.breaches} />
      {inRoster > 0 && check.breaches.length === 0 && (
        <p class="problem">These may be fielded, but the whole roster breaks {count(inRoster, 'rule')}.</p>
      )}
    </>
  );
}

interface PreviewProps {
  force: Force;
  /** Lets each lance and each unit be left behind, and leaves out the empty lances. */
  picking?: boolean;
  action: string;
  onAccept: (chosen: Force) => unknown;
  /** Other ways on, shown under the lances. */
  children?: ComponentChildren;
}

/** A force's lances with their points, above a button that stays in reach. It belongs in a sheet. */
export function Preview({ force, picking = false, action, onAccept, children }: PreviewProps): JSX.Element {
  const [left, setLeft] = useState<ReadonlySet<ForceUnit>>(new Set());
  const picks: Picks = {
    has: (unit) => !left.has(unit),
    set: (units, on) =>
      setLeft(new Set(on ? [...left].filter((unit) => !units.includes(unit)) : [...left, ...units])),
  };
  const offered = force.lances.filter((lance) => !picking || lance.units.length > 0);
  const chosen = picking ? withoutUnits(force, left) : force;
  const isEmpty = picking && chosen.lances.length === 0;
  return (
    <>
      {picking && offered.length > FEW_LANCES && (
        <div class="choices">
          <Button onClick={() => picks.set(unitsOf(force), true)}>All lances</Button>
          <Button onClick={() => picks.set(unitsOf(force), false)}>None</Button>
        </div>
      )}
      {offered.map((lance, at) => (
        <LanceUnits key={at} lance={lance} picks={picking ? picks : undefined} alone={offered.length === 1} />
      ))}
      {children}
      <div class="force-footer stack tight">
        <Standing whole={force} chosen={chosen} fielded={picking} />
        <p role="status">{isEmpty ? 'Choose at least one unit.' : forceSummary(chosen)}</p>
        <Button kind="primary" disabled={isEmpty} onClick={() => onAccept(chosen)}>
          {action}
        </Button>
      </div>
    </>
  );
}
