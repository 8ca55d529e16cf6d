import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { statusNow } from '../../../../game/units/status.ts';
import { explainSpecial } from '../../../../rules/abilities/glossary.ts';
import { spentCodes } from '../../../../rules/abilities/uses.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import type { UnitProps } from '../../../parts/units/UnitMarks.tsx';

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
          {spentCodes(unit.condition).some((code) => code === special) && (
            <p class="muted">It has been used.</p>
          )}
          {entries.map(({ code, name, text, pages }) => (
            <p key={code}>
              <strong>{name}.</strong> {text} <span class="hint">Rulebook pp. {pages}</span>
            </p>
          ))}
          {entries.length === 0 && <p>Lancecall does not apply this special. Look it up in the rulebook.</p>}
        </Sheet>
      )}
    </fieldset>
  );
}
