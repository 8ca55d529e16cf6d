import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allRemindersOf } from '../../../../game/abilities/reminders.ts';
import { statusNow } from '../../../../game/units/status.ts';
import {
  APPLIED_BY_LABELS,
  explainSpecial,
  type GlossaryEntry,
} from '../../../../rules/abilities/glossary.ts';
import { isSpecialCode } from '../../../../rules/abilities/table.ts';
import { usesOf, usesSpent } from '../../../../rules/abilities/uses.ts';
import { pagesText } from '../../../../rules/pages.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';
import { UseCounter } from '../abilities/ReminderList.tsx';

/** A counter where the players spend the uses, and a sentence where the app does. */
function Uses({ unit, code }: { unit: UnitProps['unit']; code: string }): JSX.Element | null {
  const reminder = allRemindersOf(useSession().view, unit).find(({ key }) => key === code);
  if (reminder?.uses) return <UseCounter unit={unit} reminder={reminder} />;
  if (!isSpecialCode(code)) return null;
  const [spent, most] = [usesSpent(unit.condition, code), usesOf(code, unit.card.specials)];
  if (spent === 0) return null;
  return <p class="muted">{most === 1 ? 'It has been used.' : `${spent} of its ${most} uses are spent.`}</p>;
}

export function Explained({
  entry,
  children,
}: {
  entry: GlossaryEntry;
  children: ComponentChildren;
}): JSX.Element {
  const { name, text, pages, appliedBy, byHand = '' } = entry;
  return (
    <div class="stack tight">
      <p>
        <strong>{name}.</strong> {text} {!text.includes(byHand) && byHand}
      </p>
      {children}
      <p class="hint">
        {APPLIED_BY_LABELS[appliedBy]} ({pagesText(pages)}).
      </p>
    </div>
  );
}

/** The specials with their current values, each explained on a tap. */
export function Specials({ unit, rules }: UnitProps): JSX.Element | null {
  const [openAt, open] = useState(-1);
  const { specials } = statusNow(unit, rules);
  const special = specials[openAt];
  const printed = unit.card.specials[openAt];
  const entries = special ? explainSpecial(special) : [];
  if (specials.length === 0) return null;
  return (
    <fieldset class="unit-specials" aria-label="Specials">
      {specials.map((token, at) => (
        <Button key={at} onClick={() => open(at)}>
          {token}
        </Button>
      ))}
      {special && (
        <Sheet title={special} onClose={() => open(-1)}>
          {printed !== special && <p class="muted">Printed as {printed}, and lowered by hits.</p>}
          {entries.map((entry) => (
            <Explained key={entry.code} entry={entry}>
              <Uses unit={unit} code={entry.code} />
            </Explained>
          ))}
          {entries.length === 0 && <p>Lancecall does not know this special, so apply it yourselves.</p>}
        </Sheet>
      )}
    </fieldset>
  );
}
