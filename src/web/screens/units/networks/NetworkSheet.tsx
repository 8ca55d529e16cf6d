import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fittedMembers, networksOf } from '../../../../game/networks/networks.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import { abilitiesOf } from '../../../../rules/abilities/abilities.ts';
import { checkNetwork, NETWORK_NOTES } from '../../../../rules/force/networks.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Problem } from '../../../kit/forms/fields.tsx';
import { Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../../link/context.ts';
import { mastersFor, stillPresent, withMaster, withMember } from './editing.ts';

/** "Beacon (A1), C3M". */
function titleOf(unit: Unit): string {
  const gear = abilitiesOf(unit.card.specials).list.filter(({ hooks }) => hooks.network);
  return [unitLabel(unit), ...new Set(gear.map(({ code }) => code))].join(', ');
}

/** Which network each of a side's units is in. The app links them, and asks only where a unit has a choice of masters. */
export function NetworkSheet({ side, onClose }: Closable & { side: SideView }): JSX.Element {
  const { view } = useSession();
  const finish = useFinishIfAccepted(onClose);
  const members = fittedMembers(view, side);
  const [draft, setDraft] = useState<ReturnType<typeof networksOf>>();
  const networks = stillPresent(draft ?? networksOf(view, side), members);
  const problems = networks.flatMap((links, at) => {
    const ruling = checkNetwork(links, members);
    return ruling.allowed ? [] : `Network ${at + 1}: ${ruling.message}`;
  });
  const save = (saved: typeof networks | null): unknown =>
    finish({ type: 'setNetworks', sideId: side.id, networks: saved });
  const tagOf = (id: string): string => view.units[id]?.tag ?? '';
  return (
    <Sheet title={`Networks of ${side.name}`} onClose={onClose}>
      <p class="hint">{NETWORK_NOTES.rows.tree}</p>
      {members.map(({ id }) => {
        const unit = view.units[id];
        const at = networks.findIndex((links) => links.some((link) => link.id === id));
        const masterId = networks[at]?.find((link) => link.id === id)?.masterId;
        const masterIds = masterId ? mastersFor(networks[at] ?? [], members, id) : [];
        return (
          <div key={id} class="stack tight">
            <Scale
              label={unit ? titleOf(unit) : ''}
              values={[undefined, ...span(0, networks.length)]}
              format={(index) =>
                index === undefined ? 'None' : index < networks.length ? `Network ${index + 1}` : 'New'
              }
              value={at < 0 ? undefined : at}
              onChange={(index) => setDraft(withMember(networks, members, id, index))}
            />
            {masterIds.length > 1 && (
              <Scale
                label={`The master of ${tagOf(id)}`}
                values={masterIds}
                format={tagOf}
                value={masterId ?? null}
                onChange={(picked) => setDraft(withMaster(networks, id, picked))}
              />
            )}
          </div>
        );
      })}
      <Problem text={problems.join(' ') || null} />
      <AskBeforeLeaving unsaved={draft !== undefined} />
      <Button kind="primary" disabled={!draft || problems.length > 0} onClick={() => save(networks)}>
        Save the networks
      </Button>
      {view.editedNetworks[side.id] && (
        <Button kind="quiet" onClick={() => save(null)}>
          Go back to what the cards suggest
        </Button>
      )}
    </Sheet>
  );
}
