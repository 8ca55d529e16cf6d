import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { list } from '../../../../common/words.ts';
import type { Lance } from '../../../../forces/force.ts';
import { lanceTitle, unitsInPlay } from '../../../../forces/formations.ts';
import { checkFormations, type FormationCheck } from '../../../../rules/formations/check.ts';
import { LEAST_UNITS } from '../../../../rules/formations/table.ts';
import { Icon } from '../../../kit/display/Icon.tsx';
import { missingSentences } from '../formationWording.ts';
import type { Edit } from './editing.ts';
import { FormationSheet } from './FormationSheet.tsx';

function qualifying({ formation: chosen }: Lance, checks: readonly FormationCheck[]): string {
  const met = checks.filter(({ missing }) => missing.length === 0).map(({ formation }) => formation);
  const others = met.filter((formation) => formation !== chosen);
  if (others.length > 0)
    return `${others.length < met.length ? 'Also qualifies' : 'Qualifies'} for ${list(others)}`;
  const isSmall = checks[0]?.missing.some(({ rule }) => rule === 'units');
  if (chosen) return '';
  return isSmall ? `A formation takes ${LEAST_UNITS} units or more` : 'Qualifies for none';
}

/** A lance's formation, what it still lacks for it, and the others that it could be. */
export function FormationRow({ lance, at, edit }: { lance: Lance; at: number; edit: Edit }): JSX.Element {
  const [open, setOpen] = useState(false);
  const checks = useMemo(() => checkFormations(unitsInPlay(lance), lance.attachment), [lance]);
  const chosen = checks.find(({ formation }) => formation === lance.formation);
  const title = lanceTitle(lance);
  return (
    <>
      <button type="button" class="menu-item force-formation" onClick={() => setOpen(true)}>
        <Icon name={chosen?.missing.length === 0 ? 'check' : 'turn'} />
        <span class="two-lines">
          <strong dir="auto">
            {chosen || lance.unknownFormation ? title : `${title && `${title} · `}Choose a formation`}
          </strong>
          {lance.unknownFormation && (
            <span class="force-warning">Lancecall does not know it, so it has no bonus.</span>
          )}
          {chosen &&
            missingSentences(chosen).map((sentence) => (
              <span key={sentence} class="force-warning">
                {sentence}
              </span>
            ))}
          <span class="hint">{qualifying(lance, checks)}</span>
        </span>
        <Icon name="forward" />
      </button>
      {open && <FormationSheet {...{ lance, at, checks, edit }} onClose={() => setOpen(false)} />}
    </>
  );
}
