import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { statusNow } from '../../../../game/units/status.ts';
import { APPLIED_BY_LABELS, explainSpecial } from '../../../../rules/abilities/glossary.ts';
import { isSpecialCode } from '../../../../rules/abilities/table.ts';
import { usesOf, usesSpent } from '../../../../rules/abilities/uses.ts';
import { pagesText } from '../../../../rules/pages.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';

function usesText({ card, condition }: UnitProps['unit'], code: string): string {
  if (!isSpecialCode(code)) return '';
  const [spent, most] = [usesSpent(condition, code), usesOf(code, card.specials)];
  if (spent === 0) return '';
  return most === 1 ? 'It has been used.' : `${spent} of its ${most} uses are spent.`;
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
          {entries.map(({ code, name, text, pages, appliedBy, byHand = '' }) => (
            <div key={code} class="stack tight">
              <p>
                <strong>{name}.</strong> {text} {!text.includes(byHand) && byHand}
              </p>
              {usesText(unit, code) && <p class="muted">{usesText(unit, code)}</p>}
              <p class="hint">
                {APPLIED_BY_LABELS[appliedBy]} ({pagesText(pages)}).
              </p>
            </div>
          ))}
          {entries.length === 0 && <p>Lancecall does not know this special, so apply it yourselves.</p>}
        </Sheet>
      )}
    </fieldset>
  );
}
