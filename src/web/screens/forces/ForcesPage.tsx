import type { JSX } from 'preact';
import type { Force } from '../../../forces/force.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { OwnTabs } from '../../parts/OwnTabs.tsx';
import { StorageWarning } from '../../parts/StorageWarning.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { navigate } from '../../platform/router.ts';
import { CatalogPanel } from './catalog/CatalogPanel.tsx';
import { ForcePage } from './ForcePage.tsx';
import { BringForce } from './import/BringForce.tsx';
import { SavedList } from './SavedList.tsx';
import { savedForce, savedForces, saveOnce, startForce } from './savedForces.ts';
import { ReceivedForce } from './share/entry.ts';
import './forces.css';

const PrintForce = lazy(async () => (await import('./print/PrintForce.tsx')).PrintForce, { ahead: false });

function pathOf(id: string): string {
  return `/forces/${id}`;
}

function keep(force: Force): boolean {
  navigate(pathOf(saveOnce(force).id));
  return true;
}

/** `/forces` lists this phone's forces, `/forces/ID` edits one and `/forces/ID/print` prints it. A link opens `/forces/shared`. */
export function ForcesPage({ route: [id, action] }: RouteProps): JSX.Element {
  if (id === 'shared') return <ReceivedForce />;
  const saved = savedForce(id);
  if (saved && action === 'print') {
    return (
      <Page title={`Print ${saved.force.name}`} parent={pathOf(saved.id)} wide>
        <PrintForce key={id} force={saved.force} />
      </Page>
    );
  }
  if (saved) return <ForcePage key={id} saved={saved} />;
  return (
    <Page title="My forces" parent="/">
      <OwnTabs current="/forces" />
      {id && (
        <Banner text="That force is not on this device. To move a force, send it as a link, or export it and open the file here." />
      )}
      <SavedList to={pathOf} />
      {savedForces.value.length > 0 && <StorageWarning />}
      <BringForce
        taker={{ action: 'Save this force', onForce: keep }}
        onBuild={() => navigate(pathOf(startForce().id))}
      />
      <section class="panel stack">
        <h2>Catalog</h2>
        <CatalogPanel />
      </section>
    </Page>
  );
}
