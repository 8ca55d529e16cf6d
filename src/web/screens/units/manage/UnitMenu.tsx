import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SideView } from '../../../../game/roster/view.ts';
import { statusNow } from '../../../../game/units/status.ts';
import { type UnitPlace, unitLabel } from '../../../../game/units/unit.ts';
import { edgeOf, exitsFor } from '../../../../game/withdrawal/queries.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useFinishIfAccepted, useSession } from '../../../link/context.ts';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { goBack } from '../../../platform/router.ts';
import { CardForm } from '../../forces/card/CardForm.tsx';
import { GameAbilitySheet } from './organising.tsx';

const NAMES = { tag: 'Tag', nickname: 'Nickname', pilot: 'Pilot' } as const;
type Name = keyof typeof NAMES;

export function UnitMenu({
  place,
  onClose,
}: {
  place: UnitPlace<SideView>;
  onClose: () => void;
}): JSX.Element {
  const session = useSession();
  const [step, setStep] = useState<'menu' | 'card' | 'newLance' | 'abilities' | Name>('menu');
  const { player, lance, unit } = place;
  const unitId = unit.id;
  const finish = useFinishIfAccepted(onClose);
  const duplicate = async (): Promise<void> => {
    if (await finish({ type: 'addUnits', lanceId: lance.id, units: [{ card: unit.card }] }))
      toast(`Another ${unit.card.name}, undamaged, joins ${lance.name}.`);
  };
  const remove = async (): Promise<void> => {
    const detail = 'Its card leaves the game. A destroyed unit needs no removing.';
    const sure = await confirm({ title: `Remove ${unitLabel(unit)}?`, detail, action: 'Remove it' });
    if (sure && (await finish({ type: 'removeUnit', unitId }))) goBack(session.path('units'));
  };

  if (step === 'card') {
    return (
      <Sheet key={step} title="Edit the card" onClose={onClose}>
        <CardForm
          card={unit.card}
          action="Save"
          onSave={(card) => finish({ type: 'editUnit', unitId, card })}
        />
      </Sheet>
    );
  }
  if (step === 'abilities') return <GameAbilitySheet unit={unit} onClose={onClose} />;
  if (step === 'newLance') {
    const regroup = (newLance: string): unknown => finish({ type: 'regroupUnit', unitId, newLance });
    return <NameSheet title="A new lance" name="" onSave={regroup} onClose={onClose} />;
  }
  if (step !== 'menu') {
    const before = unit[step] ?? '';
    const rename = (text: string): unknown =>
      text === before || finish({ type: 'editUnit', unitId, [step]: text || null });
    return (
      <NameSheet
        title={NAMES[step]}
        name={before}
        optional={step !== 'tag'}
        onSave={rename}
        onClose={onClose}
      />
    );
  }
  const { round, settings, scenario } = session.view;
  const mayWithdraw =
    (settings.forcedWithdrawal || scenario !== undefined) &&
    round > 0 &&
    !lance.reserve &&
    !unit.aboard &&
    !statusNow(unit, settings.rules).destroyed;
  const { objectives = [] } = scenario ?? {};
  const isUncounted = unit.withdrawn && !unit.aboard && !objectives.some(({ leavers }) => leavers?.[unitId]);
  const exits = mayWithdraw || isUncounted ? exitsFor(objectives, place.side.id) : [];
  const others = player.force.filter(({ id, reserve }) => id !== lance.id && reserve === lance.reserve);
  return (
    <Sheet title={unitLabel(unit)} onClose={onClose}>
      <div class="menu">
        <MenuItem
          icon="edit"
          title="Edit the card"
          hint="Printed values and Skill"
          to={() => setStep('card')}
        />
        {(Object.keys(NAMES) as Name[]).map((name) => (
          <MenuItem key={name} icon="flag" title={NAMES[name]} hint={unit[name]} to={() => setStep(name)} />
        ))}
        <MenuItem
          icon="flag"
          title="Pilot abilities"
          hint={unit.abilities?.join(', ')}
          to={() => setStep('abilities')}
        />
        {unit.withdrawn && !lance.reserve && (
          <MenuItem
            icon="undo"
            title="Return to the table"
            hint="If it was withdrawn by mistake"
            to={() => finish({ type: 'returnUnit', unitId })}
          />
        )}
        {exits.map((exit) => (
          <MenuItem
            key={exit.id}
            icon="flag"
            title={`${unit.withdrawn ? 'It left' : 'Leave'} by ${edgeOf(exit)}`}
            hint={`Scores ${exit.terms.points} VP. ${exit.terms.note ?? ''}`}
            to={() => finish({ type: 'withdrawUnit', unitId, objectiveId: exit.id })}
          />
        ))}
        {mayWithdraw && (
          <MenuItem
            icon="skip"
            title="Withdraw"
            hint={
              exits.length > 0 ? 'It scores nothing, and is no kill' : 'It leaves by an edge, and is no kill'
            }
            to={() => finish({ type: 'withdrawUnit', unitId })}
          />
        )}
        <MenuItem icon="plus" title="Duplicate" to={duplicate} />
        <MenuItem icon="close" title="Remove" to={remove} />
      </div>
      <Toggle
        label="Commander"
        on={Boolean(unit.commander)}
        onChange={(commander) => finish({ type: 'editUnit', unitId, commander })}
      />
      <Choice
        label="Move to"
        options={[
          ...others.map(({ id, name }) => ({ value: id, label: name })),
          { value: '', label: 'A new lance' },
        ]}
        value={null}
        onChange={(lanceId) =>
          lanceId ? finish({ type: 'regroupUnit', unitId, lanceId }) : setStep('newLance')
        }
      />
    </Sheet>
  );
}
