/** Which gun fires what, and how. These are asked of every shot, on the table or off it. */

import type { JSX } from 'preact';
import { unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { playsAbilities } from '../../../../game/settings/settings.ts';
import { GUNS, type Gun, gunOf, gunsOf } from '../../../../rules/artillery/guns.ts';
import { SHELLS, shellsFor } from '../../../../rules/artillery/shells.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { type FieldsProps, patcher } from '../../../kit/forms/patch.ts';
import { Chips, Fold, listChips, Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import { useSession } from '../../../link/context.ts';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import { actorsOf } from '../../../parts/units/roster.ts';
import type { FireMode, GunSetup } from '../drafts/guns.ts';
import { CardMove, NameField, paperOf } from '../rolling/ShotFields.tsx';

const MODES: Record<FireMode, string> = {
  direct: 'Direct',
  indirect: 'Indirect',
  offBoard: 'Off-board',
  counterBattery: 'Counter-battery',
};

const MOST_WEAPON_HITS = 4;

function modesOf(gun: Gun | undefined, { shell }: GunSetup): FireMode[] {
  const { homes, atAircraft } = shell ? SHELLS.rows[shell] : {};
  if (atAircraft) return ['direct'];
  if (homes) return ['direct', 'offBoard'];
  if (gun?.family === 'cannon') return ['direct', 'indirect'];
  return shell ? ['direct', 'indirect', 'offBoard'] : ['direct', 'indirect', 'offBoard', 'counterBattery'];
}

/** With a way of firing that its gun and its munition allow. */
function possible(setup: GunSetup): GunSetup {
  return modesOf(gunOf(setup.gun), setup).includes(setup.mode) ? setup : { ...setup, mode: 'direct' };
}

export function GunFields(props: FieldsProps<GunSetup>): JSX.Element {
  const { view } = useSession();
  const { value: setup } = props;
  const set = (changed: Partial<GunSetup>): void => props.onChange(possible({ ...setup, ...changed }));
  const unit = unitOfParty(view, setup.attacker);
  const guns = unit ? gunsOf(unit.card.specials) : GUNS.rows;
  const gun = gunOf(setup.gun);
  const shells = gun ? shellsFor(gun, view.settings.rules) : [];
  const modes = modesOf(gun, setup);
  const gunKeys = (
    <Choice
      label="Gun"
      options={guns.map(({ code, label }) => ({ value: code, label }))}
      value={setup.gun}
      onChange={(code) => set({ gun: code, shell: undefined })}
    />
  );
  const shellKeys = (
    <Choice
      label="Rounds"
      options={[undefined, ...shells].map((name) => ({
        value: name,
        label: name ? SHELLS.rows[name].label : 'Standard',
      }))}
      value={setup.shell}
      onChange={(shell) => set({ shell })}
    />
  );
  return (
    <>
      {unit ? (
        guns.length > 1 && gunKeys
      ) : (
        <Fold title="Gun:" note={gun?.label}>
          {gunKeys}
        </Fold>
      )}
      {modes.length > 1 && (
        <Scale
          label="Fire"
          values={modes}
          format={(mode) => MODES[mode]}
          value={setup.mode}
          onChange={(mode) => set({ mode })}
        />
      )}
      {(shells.length === 1 || (shells.length === 0 && setup.shell)) && shellKeys}
      {shells.length > 1 && (
        <Fold title="Rounds:" note={setup.shell ? SHELLS.rows[setup.shell].label : 'Standard'}>
          {shellKeys}
        </Fold>
      )}
      {setup.shell && <p class="hint">{SHELLS.rows[setup.shell].text}</p>}
    </>
  );
}

/** What the game cannot know of the unit that fires. */
export function GunnerFields(props: FieldsProps<GunSetup>): JSX.Element | null {
  const session = useSession();
  const { attacker, weaponHits = 0, mode } = props.value;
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
  const pilot = listChips(
    ['Oblique Artilleryman'] as const,
    paper.value.pilotAbilities ?? [],
    (pilotAbilities) => patcher(paper)({ pilotAbilities }),
  );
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
      <Scale
        label="Weapon Hits"
        values={span(0, MOST_WEAPON_HITS)}
        value={weaponHits}
        onChange={(hits) => set({ weaponHits: hits })}
      />
      {playsAbilities(session.view.settings) && <Chips label="Pilot" chips={pilot} />}
      <AttackerDetails {...paper} />
    </>
  );
}
