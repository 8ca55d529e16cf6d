import type { JSX } from 'preact';
import { statusNow } from '../../../game/units/status.ts';
import { RANGE_BANDS, RANGES } from '../../../rules/attack/attack.ts';
import { type Damage, parseDamage, printDamage } from '../../../rules/card/damage.ts';
import { cardTmm, parseMove, printMove } from '../../../rules/card/move.ts';
import { EFFECT_LABELS, wornDamage } from '../../../rules/unit/effects.ts';
import { classes } from '../../kit/Button.tsx';
import { Parts } from '../../kit/WorkingDisplay.tsx';
import type { UnitProps } from '../UnitMarks.tsx';

interface ValueProps {
  label: string;
  value: string | number;
  printed?: string | number;
  /** Stands where the printed value would, while the two are the same. */
  note?: string;
  wide?: boolean;
}

function Value({ label, value, printed = value, note, wide }: ValueProps): JSX.Element {
  const changed = printed !== value;
  return (
    <div class={classes('unit-value', changed && 'changed', wide && 'wide')}>
      <dt class="eyebrow">{label}</dt>
      <dd>
        <b>{value}</b> <small>{changed ? `printed ${printed}` : note}</small>
      </dd>
    </div>
  );
}

/** The damage values after each hit that lowered them. */
function damageSteps({ unit: { card, condition }, rules }: UnitProps, printed: Damage): string[][] {
  const after = (hits: number): string => {
    const worn = { card, effects: condition.effects.slice(0, hits) };
    return printDamage(printed.map((value) => wornDamage(worn, value, rules)) as Damage);
  };
  return condition.effects.flatMap((effect, at) =>
    after(at + 1) === after(at) ? [] : [[EFFECT_LABELS.rows[effect], after(at + 1)]],
  );
}

/** Move, TMM, Skill and damage as they are in force, and how they came from the printed ones. */
export function Values({ unit, rules }: UnitProps): JSX.Element {
  const { card } = unit;
  const status = statusNow(unit, rules);
  const printedTmm = cardTmm(card);
  const printed = parseDamage(card.damage) ?? status.damage;
  const steps = damageSteps({ unit, rules }, printed);
  const workings = Object.entries({
    Move: status.ground,
    ...(status.jump.parts[0]?.value ? { Jump: status.jump } : {}),
    ...(printedTmm === null ? {} : { TMM: status.tmm }),
  }).filter(([, { parts }]) => parts.length > 1);
  return (
    <>
      <dl class="unit-values">
        <Value
          wide
          label="Move"
          value={status.move}
          printed={printMove(parseMove(card.move, card.type) ?? [])}
          note={status.sprint > 0 ? `sprint ${status.sprint}"` : undefined}
        />
        {printedTmm !== null && <Value label="TMM" value={status.tmm.total} printed={printedTmm} />}
        {card.threshold !== undefined && <Value label="TH" value={card.threshold} />}
        <Value label="Skill" value={card.skill} />
      </dl>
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
        {printed[3] !== 0 && <Value label="Ext" value={status.damage[3]} printed={printed[3]} />}
        <Value label="OV" value={card.overheat} />
      </dl>
      {workings.length + steps.length > 0 && (
        <section class="unit-workings" aria-label="Working">
          {workings.map(([label, { parts }]) => [
            <strong key={label}>{label}</strong>,
            <Parts key={`${label} parts`} parts={parts} />,
          ])}
          {steps.length > 0 && (
            <>
              <strong>Damage</strong>
              <ul class="working-parts">
                {[['Printed', printDamage(printed)], ...steps].map(([label, values]) => (
                  <li key={values}>
                    {label} <b>{values}</b>
                  </li>
                ))}
              </ul>
            </>
          )}
        </section>
      )}
    </>
  );
}
