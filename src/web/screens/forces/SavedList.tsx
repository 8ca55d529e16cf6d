import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isDamaged } from '../../../forces/edit.ts';
import { unitsOf } from '../../../forces/force.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { NameSheet } from '../../parts/roster/NameSheet.tsx';
import { saveFile } from '../../platform/share.ts';
import { editing } from './editor/editing.ts';
import {
  deleteForce,
  type SavedForce,
  savedForces,
  type UnreadableForce,
  unreadableForces,
} from './savedForces.ts';
import { forceSummary } from './wording.ts';

const NEWEST = 3;

const DELETE = {
  title: 'Delete the force that cannot be opened?',
  detail: 'Download it first, if you may want to mend it.',
  action: 'Delete it',
};

function Unreadable({ id, text, reason }: UnreadableForce): JSX.Element {
  return (
    <Banner bad text={`A saved force cannot be opened, and is kept as it is. ${reason}`}>
      <div class="choices">
        <Button onClick={() => saveFile('Saved force.json', text, 'application/json')}>Download</Button>
        <Button onClick={async () => (await confirm(DELETE)) && deleteForce(id)}>Delete</Button>
      </div>
    </Banner>
  );
}

function hintFor({ force, kept }: SavedForce): string {
  const notes = [forceSummary(force), unitsOf(force).some(isDamaged) && 'damaged', !kept && 'not saved'];
  return notes.filter(Boolean).join(' · ');
}

interface SavedListProps {
  to: (id: string) => string | (() => unknown);
  /** Otherwise the older ones are folded away, to keep the ways to bring a new force in sight below. */
  whole?: boolean;
}

/** The forces on this phone, each leading to a path or doing something. */
export function SavedList({ to, whole = false }: SavedListProps): JSX.Element {
  const [all, showAll] = useState(whole);
  const shown =
    all || savedForces.value.length <= NEWEST + 1 ? savedForces.value : savedForces.value.slice(0, NEWEST);
  const older = savedForces.value.length - shown.length;
  return (
    <>
      {savedForces.value.length > 0 && (
        <section class="panel force-list">
          <h2>On this device</h2>
          <div class="menu">
            {shown.map((saved) => (
              <MenuItem
                key={saved.id}
                icon="units"
                title={saved.force.name}
                hint={hintFor(saved)}
                to={to(saved.id)}
              />
            ))}
            {older > 0 && <MenuItem icon="down" title={`${older} older forces`} to={() => showAll(true)} />}
          </div>
        </section>
      )}
      {unreadableForces.value.map((entry) => (
        <Unreadable key={entry.id} {...entry} />
      ))}
    </>
  );
}

export function RenameForce({ saved, onClose }: { saved: SavedForce; onClose: () => void }): JSX.Element {
  const rename = (name: string): void => editing(saved.id)((force) => ({ ...force, name }));
  return <NameSheet title="Rename the force" name={saved.force.name} onSave={rename} onClose={onClose} />;
}
