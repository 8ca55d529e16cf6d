import type { JSX } from 'preact';
import { remindersOf, type UnitReminder } from '../../../../game/abilities/reminders.ts';
import { findUnit, type Unit, unitLabel } from '../../../../game/units/unit.ts';
import type { Moment } from '../../../../rules/abilities/ability.ts';
import { pagesText } from '../../../../rules/pages.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { classes } from '../../../kit/classes.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';

/** The uses that an ability has left, with this device's unsent taps. */
export function UseCounter({ unit, reminder }: { unit: Unit; reminder: UnitReminder }): JSX.Element | null {
  const session = useSession();
  const { view, who, outbox } = session;
  const { key, name, uses } = reminder;
  const place = findUnit(view, unit.id);
  if (!uses || !place) return null;
  const unsent = outbox.pending('spendUse').filter((sent) => sent.unitId === unit.id && sent.key === key);
  const left = unsent.reduce((rest, { by }) => rest - by, uses.left);
  const inPlay = !place.lance.reserve && view.phase !== 'setup' && view.phase !== 'over';
  const spend = (by: 1 | -1): void =>
    void session.send({ type: 'spendUse', round: view.round, unitId: unit.id, key, by });
  return (
    <fieldset class="row" aria-label={`Uses of ${name}: ${unitLabel(unit)}`}>
      <p class={classes('grow', unsent.length > 0 && 'unsent')} role="status">
        {uses.readyIn === undefined ? (
          <>
            <b>{left}</b> of {uses.count} left in this {uses.per}
          </>
        ) : (
          <b>{left > 0 ? 'Ready' : unsent.length > 0 ? 'Used' : `Ready again in round ${uses.readyIn}`}</b>
        )}
      </p>
      {inPlay && maySend(who, 'spendUse', { sideId: place.side.id }) && (
        <>
          <Button
            kind="quiet"
            icon="undo"
            label="Give one back"
            disabled={left >= uses.count}
            onClick={() => spend(-1)}
          />
          <Button repeats disabled={left <= 0} onClick={() => spend(1)}>
            Use one
          </Button>
        </>
      )}
    </fieldset>
  );
}

/** Some units, and the moment that they are at. */
export type AtMoment = readonly [units: readonly Unit[], moment: Moment];

/** One folded line that names the abilities to remember now. Units that share one share its text. */
export function ReminderList({ moments }: { moments: readonly AtMoment[] }): JSX.Element | null {
  const { view } = useSession();
  const due = moments.flatMap(([units, moment]) =>
    units.flatMap((unit) => remindersOf(view, unit, moment).map((reminder) => ({ unit, reminder }))),
  );
  const distinct = due.filter(
    ({ unit, reminder }, at) =>
      due.findIndex((other) => other.unit === unit && other.reminder.key === reminder.key) === at,
  );
  const kinds = [...new Map(distinct.map(({ reminder }) => [reminder.key, reminder])).values()];
  if (kinds.length === 0) return null;
  return (
    <Fold title="Remember" note={kinds.map(({ name }) => name).join(', ')}>
      {kinds.map(({ key, name, text, pages, uses }) => {
        const holders = distinct.filter(({ reminder }) => reminder.key === key);
        return (
          <section key={key} class="stack tight" aria-label={name}>
            <p>
              <strong>{name}.</strong> {text} <span class="hint">({pagesText(pages)})</span>
            </p>
            {uses ? (
              holders.map(({ unit, reminder }) => (
                <div key={unit.id}>
                  <bdi class="hint">{unitLabel(unit)}</bdi>
                  <UseCounter unit={unit} reminder={reminder} />
                </div>
              ))
            ) : (
              <bdi class="hint">{holders.map(({ unit }) => unitLabel(unit)).join(', ')}</bdi>
            )}
          </section>
        );
      })}
    </Fold>
  );
}
