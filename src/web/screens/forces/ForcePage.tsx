import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shorten } from '../../../common/text.ts';
import { FORCE_LIMITS } from '../../../forces/limits.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { ListBeside } from '../../kit/layout/ListBeside.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { goBack, navigate } from '../../platform/router.ts';
import { ExportItems } from './ExportItems.tsx';
import { ForceEditor } from './editor/ForceEditor.tsx';
import { RenameForce, SavedList } from './SavedList.tsx';
import { deleteForce, type SavedForce, savedForces, saveForce } from './savedForces.ts';
import { ShareForce } from './share/entry.ts';
import { forceSummary } from './wording.ts';

const COPY = ' (copy)';

export function ForcePage({ saved }: { saved: SavedForce }): JSX.Element {
  const { id, force } = saved;
  const [sheet, setSheet] = useState<'menu' | 'name' | 'share' | null>(null);
  const close = (): void => setSheet(null);
  const duplicate = (): void => {
    const name = shorten(force.name, FORCE_LIMITS.nameLength - COPY.length) + COPY;
    navigate(`/forces/${saveForce({ ...force, name }).id}`, { replace: true });
  };
  const remove = async (): Promise<void> => {
    const detail = 'It is deleted from this device. Games that it has joined keep their units.';
    if (!(await confirm({ title: `Delete ${force.name}?`, detail, action: 'Delete it' }))) return;
    deleteForce(id);
    goBack('/forces');
  };
  const options = (
    <Button kind="quiet" icon="options" label="Force options" onClick={() => setSheet('menu')} />
  );
  const list = savedForces.value.length > 1 && <SavedList whole to={(other) => `/forces/${other}`} />;
  return (
    <Page title={force.name} parent="/forces" wide={force.lances.length > 1 || Boolean(list)} aside={options}>
      <ListBeside label="My forces" list={list}>
        <p class="eyebrow">{forceSummary(force)}</p>
        <ForceEditor saved={saved} />
      </ListBeside>
      {sheet === 'menu' && (
        <Sheet title={force.name} onClose={close}>
          <div class="menu">
            <MenuItem icon="edit" title="Rename" to={() => setSheet('name')} />
            <MenuItem icon="plus" title="Duplicate" to={duplicate} />
            <MenuItem
              icon="invite"
              title="Send to a friend"
              hint="As a link or QR code"
              to={() => setSheet('share')}
            />
            <MenuItem icon="log" title="Print cards" hint="With a roster sheet" to={`/forces/${id}/print`} />
            <ExportItems force={force} />
            <MenuItem icon="close" title="Delete" to={remove} />
          </div>
        </Sheet>
      )}
      {sheet === 'share' && <ShareForce force={force} onClose={close} />}
      {sheet === 'name' && <RenameForce saved={saved} onClose={close} />}
    </Page>
  );
}
