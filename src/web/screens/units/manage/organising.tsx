/** The force editor's sheets for a pilot and a formation, put to work on a card and a lance of the game. */

import type { JSX } from 'preact';
import type { Lance, Unit } from '../../../../game/units/unit.ts';
import { checkFormations } from '../../../../rules/formations/check.ts';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import { AbilitySheet } from '../../forces/editor/AbilitySheet.tsx';
import type { Edit } from '../../forces/editor/editing.ts';
import { FormationSheet } from '../../forces/editor/FormationSheet.tsx';
import { asSaved } from '../pilots/Unqualified.tsx';

export function GameAbilitySheet({ unit, onClose }: Closable & { unit: Unit }): JSX.Element {
  const session = useSession();
  const unsent = session.outbox
    .pending('editUnit')
    .findLast((sent) => sent.unitId === unit.id && sent.abilities);
  const now = { ...unit, abilities: unsent?.abilities ?? unit.abilities };
  return (
    <AbilitySheet
      unit={now}
      onChange={(change) =>
        session.send({ type: 'editUnit', unitId: unit.id, abilities: change(now).abilities ?? [] })
      }
      onClose={onClose}
    />
  );
}

export function GameFormationSheet({ lance, onClose }: Closable & { lance: Lance }): JSX.Element {
  const session = useSession();
  const saved = asSaved(session.view, lance);
  const edit: Edit = (change) => {
    const [after] = change({ name: lance.name, lances: [saved] }).lances;
    const changed = (['formation', 'attachment', 'kind'] as const).filter(
      (key) => after?.[key] !== saved[key],
    );
    const fields = Object.fromEntries(changed.map((key) => [key, after?.[key] ?? null]));
    if (changed.length > 0) void session.send({ type: 'editLance', lanceId: lance.id, ...fields });
  };
  const checks = checkFormations(saved.units, lance.attachment);
  return <FormationSheet lance={saved} at={0} checks={checks} edit={edit} onClose={onClose} />;
}
