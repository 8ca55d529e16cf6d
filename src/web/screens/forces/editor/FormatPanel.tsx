import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import type { Force } from '../../../../forces/force.ts';
import { type ForceFormat, formatName } from '../../../../rules/format/format.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Breaches, PointsBar, Unchecked } from '../../../parts/format/FormatBar.tsx';
import { FormatSheet } from '../../../parts/format/FormatSheet.tsx';
import { type BuildCheck, checkBuilding, GameLimits } from '../import/gameLimits.ts';
import type { Edit } from './editing.ts';

function Standing({ check, onEdit }: { check: BuildCheck; onEdit: () => void }): JSX.Element {
  const { format, shared } = check;
  const broken = check.breaches.length;
  const label = (
    <>
      <strong class={broken > 0 ? 'problem' : undefined}>
        {broken > 0 ? `Breaks ${count(broken, 'rule')}` : 'Legal'}
      </strong>{' '}
      <bdi class="hint">{formatName(format)}</bdi>
    </>
  );
  return (
    <>
      <section class="panel row format-pinned" aria-label="Format">
        <PointsBar check={check} label={label} />
        <Button kind="quiet" icon="sliders" label="Change the format" onClick={onEdit} />
      </section>
      {shared && <p class="hint">That counts the cards that are in the game already.</p>}
      <Breaches breaches={check.breaches} />
      <Unchecked format={format} />
    </>
  );
}

/** How a force stands against its format, and the way to give it one. */
export function FormatPanel({ force, edit }: { force: Force; edit: Edit }): JSX.Element {
  const [open, setOpen] = useState(false);
  const check = checkBuilding(force, useContext(GameLimits));
  const save = (format: ForceFormat | null): void => {
    edit(({ format: _, ...rest }) => (format ? { ...rest, format } : rest));
    setOpen(false);
  };
  return (
    <>
      {check ? (
        <Standing check={check} onEdit={() => setOpen(true)} />
      ) : (
        <Button icon="sliders" onClick={() => setOpen(true)}>
          Set a points limit
        </Button>
      )}
      {open && <FormatSheet format={force.format} onSave={save} onClose={() => setOpen(false)} />}
    </>
  );
}
