import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import { FORCE_LINK, readForceLink } from '../../../../forces/link.ts';
import { LinkButton } from '../../../kit/buttons/Button.tsx';
import { Notice, Page } from '../../../kit/layout/Page.tsx';
import { useReceived } from '../../../parts/sharing/links.ts';
import { navigate } from '../../../platform/router.ts';
import { Preview } from '../import/Preview.tsx';
import { saveOnce } from '../savedForces.ts';

/** The force in the link that opened this page. Nothing is saved until it is accepted. */
export function ReceivedForce(): JSX.Element {
  const packed = useReceived(FORCE_LINK);
  const force = useMemo(() => readForceLink(packed), [packed]);
  if (force instanceof Refusal) {
    return (
      <Notice title="No cards were read">
        <p role="alert">{force.message}</p>
        <LinkButton kind="primary" href="/forces">
          My forces
        </LinkButton>
      </Notice>
    );
  }
  const save = (): void => navigate(`/forces/${saveOnce(force).id}`, { replace: true });
  return (
    <Page title={force.name} parent="/forces">
      <p class="hint">This force came in a link. Save it to edit, print or play it.</p>
      <div class="panel stack">
        <Preview key={packed} force={force} action="Save this force" onAccept={save} />
      </div>
    </Page>
  );
}
