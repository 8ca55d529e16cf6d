import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { lanceTitle } from '../../../../forces/formations.ts';
import { sideOf } from '../../../../game/engine/lookup.ts';
import { isInsider } from '../../../../game/engine/rights.ts';
import type { Lance } from '../../../../game/units/unit.ts';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinishIfAccepted, useSession } from '../../../link/context.ts';
import { NameSheet } from '../../../parts/roster/NameSheet.tsx';
import { CardForm } from '../../forces/card/CardForm.tsx';
import { LanceBonus } from '../pilots/LanceBonus.tsx';
import { asSaved, Unqualified } from '../pilots/Unqualified.tsx';
import { GameFormationSheet } from './organising.tsx';

interface LanceSheetProps {
  lance: Lance;
  sideId: string;
  onClose: () => void;
}

export function LanceSheet({ lance, sideId, onClose }: LanceSheetProps): JSX.Element {
  const session = useSession();
  const [step, setStep] = useState<'menu' | 'name' | 'card' | 'formation'>('menu');
  const { id: lanceId, name, reserve } = lance;
  const finish = useFinishIfAccepted(onClose);
  const remove = async (): Promise<void> => {
    const detail = `It leaves the game with its ${count(lance.unitIds.length, 'card')}.`;
    if (await confirm({ title: `Remove ${name}?`, detail, action: 'Remove it' }))
      await finish({ type: 'removeLance', lanceId });
  };
  if (step === 'name') {
    const rename = (to: string): unknown => to === name || finish({ type: 'editLance', lanceId, name: to });
    return <NameSheet title="Rename the lance" name={name} onSave={rename} onClose={onClose} />;
  }
  if (step === 'card') {
    return (
      <Sheet key={step} title={`Add a card to ${name}`} onClose={onClose}>
        <CardForm
          action="Add the card"
          onSave={(card) => finish({ type: 'addUnits', lanceId, units: [{ card }] })}
        />
      </Sheet>
    );
  }
  if (step === 'formation') return <GameFormationSheet lance={lance} onClose={onClose} />;
  const saved = asSaved(session.view, lance);
  return (
    <Sheet title={name} onClose={onClose}>
      {session.view.settings.formations && <LanceBonus lance={lance} side={sideOf(session.view, sideId)} />}
      <Unqualified lance={lance} />
      <div class="menu">
        {isInsider(session.who, sideId) && (
          <MenuItem
            icon={reserve ? 'flag' : 'secret'}
            title={reserve ? 'Bring it in' : 'Hold in reserve'}
            hint={reserve ? 'Onto the table, for all to see' : 'Off the table, and hidden from other sides'}
            to={() => finish({ type: 'editLance', lanceId, reserve: !reserve })}
          />
        )}
        <MenuItem icon="edit" title="Rename" to={() => setStep('name')} />
        <MenuItem
          icon="flag"
          title="Formation"
          hint={lanceTitle(saved) || undefined}
          to={() => setStep('formation')}
        />
        <MenuItem icon="plus" title="Add a card" to={() => setStep('card')} />
        <MenuItem icon="close" title="Remove the lance" to={remove} />
      </div>
    </Sheet>
  );
}
