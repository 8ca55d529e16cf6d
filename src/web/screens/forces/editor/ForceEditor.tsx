import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { addLance, isDamaged, type Place, repairAll } from '../../../../forces/edit.ts';
import { unitsOf } from '../../../../forces/force.ts';
import { crewWarnings } from '../../../../forces/formations.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { exportForce } from '../ExportItems.tsx';
import { NOT_KEPT, type SavedForce } from '../savedForces.ts';
import { useSources } from '../sources/sources.ts';
import { editing } from './editing.ts';
import { FormatPanel } from './FormatPanel.tsx';
import { LancePanel } from './LancePanel.tsx';
import { UnitSheet } from './UnitSheet.tsx';

const REPAIR = {
  title: 'Repair every unit?',
  detail: 'All their damage, heat and hits are cleared.',
  action: 'Repair them',
};

/** A saved force's lances and units. Every change is saved as it is made. */
export function ForceEditor({ saved: { id, force, kept } }: { saved: SavedForce }): JSX.Element {
  const [open, setOpen] = useState<Place | null>(null);
  const edit = editing(id);
  // Without a catalog, there is nothing to do with a new force but to type its first card.
  const typing = !useSources()?.length && force.lances.length === 1 && unitsOf(force).length === 0;
  const damaged = unitsOf(force).filter(isDamaged).length;
  return (
    <>
      {!kept && (
        <Banner bad text={NOT_KEPT}>
          <Button onClick={() => exportForce(force, 'json')}>Export</Button>
        </Banner>
      )}
      {damaged > 0 && (
        <Banner text={`Damage is carried on ${count(damaged, 'unit')}.`}>
          <Button onClick={async () => (await confirm(REPAIR)) && edit(repairAll)}>Repair all</Button>
        </Banner>
      )}
      {crewWarnings(force).map((warning) => (
        <Banner key={warning} text={warning} />
      ))}
      <FormatPanel force={force} edit={edit} />
      <div class="columns">
        {force.lances.map((lance, at) => (
          <LancePanel
            key={at}
            {...{ force, lance, at, edit, typing }}
            onOpenUnit={(unit) => setOpen({ lance: at, unit })}
          />
        ))}
      </div>
      <Button icon="plus" onClick={() => edit(addLance)}>
        Add a lance
      </Button>
      {open && <UnitSheet force={force} place={open} edit={edit} onClose={() => setOpen(null)} />}
    </>
  );
}
