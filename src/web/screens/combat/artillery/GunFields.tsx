/** Which gun fires what, and how. These are asked of every shot, on the table or off it. */

import type { JSX } from 'preact';
import { unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { playsAbilities } from '../../../../game/settings/settings.ts';
import { gunsOf } from '../../../../rules/artillery/guns.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { type FieldsProps, patcher } from '../../../kit/forms/patch.ts';
import { useSession } from '../../../link/context.ts';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import { GunKeys, GunnerChips, WeaponHitsField } from '../../../parts/attack/GunKeys.tsx';
import { actorsOf } from '../../../parts/units/roster.ts';
import type { GunSetup } from '../drafts/guns.ts';
import { CardMove, NameField, paperOf } from '../rolling/ShotFields.tsx';

export function GunFields(props: FieldsProps<GunSetup>): JSX.Element {
  const { view } = useSession();
  const unit = unitOfParty(view, props.value.attacker);
  return <GunKeys carried={unit && gunsOf(unit.card)} rules={view.settings.rules} {...props} />;
}

/** What the game cannot know of the unit that fires. */
export function GunnerFields(props: FieldsProps<GunSetup>): JSX.Element | null {
  const session = useSession();
  const { attacker, mode } = props.value;
  const set = patcher(props);
  const party: FieldsProps<Party> = { value: attacker, onChange: (changed) => set({ attacker: changed }) };
  const paper = paperOf(party);
  if (!paper || !('paper' in attacker))
    return 'unitId' in attacker && (mode === 'direct' || mode === 'indirect') ? (
      <CardMove title="Attacker moved:" value={attacker} onChange={party.onChange} />
    ) : null;
  const players = actorsOf(session).map(({ player }) => ({
    value: player.id,
    label: <bdi>{player.name}</bdi>,
  }));
  return (
    <>
      {players.length > 1 && (
        <Choice
          label="Whose gun"
          options={players}
          value={attacker.playerId}
          onChange={(playerId) => set({ attacker: { ...attacker, playerId } })}
        />
      )}
      <AttackerFields {...paper} />
      <NameField label="Gun's name" hint="Optional: tells it from your other guns" {...party} />
      <WeaponHitsField {...props} />
      {playsAbilities(session.view.settings) && <GunnerChips rerolls {...paper} />}
      <AttackerDetails {...paper} />
    </>
  );
}
