/** Which gun fires what, and how. The attack screen and the calculator both ask it. */

import type { JSX } from 'preact';
import { type CarriedGun, GUNS, type Gun, gunOf, type Load } from '../../../rules/artillery/guns.ts';
import { SHELLS, shellsFor } from '../../../rules/artillery/shells.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import type { PaperUnit } from '../../../rules/unit/facts.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import type { FieldsProps } from '../../kit/forms/patch.ts';
import { Fold, Scale } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import { PilotKeys } from './PilotFields.tsx';

export type FireMode = 'direct' | 'indirect' | 'offBoard' | 'counterBattery';

export interface GunChoice extends Load {
  mode: FireMode;
}

const MODES: Record<FireMode, string> = {
  direct: 'Direct',
  indirect: 'Indirect',
  offBoard: 'Off-board',
  counterBattery: 'Counter-battery',
};

const MOST_WEAPON_HITS = 4;

function modesOf(gun: Gun | undefined, { shell }: GunChoice): FireMode[] {
  const { homes, atAircraft } = shell ? SHELLS.rows[shell] : {};
  if (atAircraft) return ['direct'];
  if (homes) return ['direct', 'offBoard'];
  if (gun?.family === 'cannon') return ['direct', 'indirect'];
  return shell ? ['direct', 'indirect', 'offBoard'] : ['direct', 'indirect', 'offBoard', 'counterBattery'];
}

/** With a way of firing that its gun and its munition allow. */
function possible<Setup extends GunChoice>(setup: Setup): Setup {
  return modesOf(gunOf(setup.gun), setup).includes(setup.mode) ? setup : { ...setup, mode: 'direct' };
}

/** `carried` is a card's own guns. A unit on paper may have any. */
export function GunKeys<Setup extends GunChoice>({
  carried,
  rules,
  ...props
}: FieldsProps<Setup> & { carried?: readonly CarriedGun[]; rules: RuleSwitches }): JSX.Element {
  const { value: setup } = props;
  const set = (changed: Partial<GunChoice>): void => props.onChange(possible({ ...setup, ...changed }));
  const guns = carried ?? GUNS.rows;
  const gun = gunOf(setup.gun);
  const shells = gun ? shellsFor(gun, rules) : [];
  const modes = modesOf(gun, setup);
  const arcs = carried?.find(({ code }) => code === setup.gun)?.arcs;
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
      {carried ? (
        guns.length > 1 && gunKeys
      ) : (
        <Fold title="Gun:" note={gun?.label}>
          {gunKeys}
        </Fold>
      )}
      {arcs && (
        <p class="hint">
          Shots by arc: {arcs.map(({ arc, shots }) => `${arc} ${shots}`).join(', ')}. The app counts them
          together, so check that the arc bears.
        </p>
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

export function WeaponHitsField<Setup extends GunChoice>({
  value,
  onChange,
}: FieldsProps<Setup>): JSX.Element {
  return (
    <Scale
      label="Weapon Hits"
      values={span(0, MOST_WEAPON_HITS)}
      value={value.weaponHits ?? 0}
      onChange={(weaponHits) => onChange({ ...value, weaponHits })}
    />
  );
}

/** Lucky is offered only with `rerolls`, where the app asks for the dice one after another. */
export function GunnerChips({
  rerolls,
  ...props
}: FieldsProps<PaperUnit> & { rerolls?: boolean }): JSX.Element {
  return (
    <PilotKeys
      label="Pilot"
      offered={['Oblique Artilleryman', ...(rerolls ? (['Lucky 1'] as const) : [])]}
      {...props}
    />
  );
}
