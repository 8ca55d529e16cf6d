/** The two options. Each is offered only where some card or lance would use it. */

import type { JSX } from 'preact';
import { count, list } from '../../../../common/words.ts';
import { allPlayers } from '../../../../game/engine/lookup.ts';
import type { View } from '../../../../game/view.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { OPTIONAL_RULES } from '../../../parts/evenings.ts';
import { useSettings } from '../../../parts/settings.tsx';
import { stored } from '../../../platform/storage.ts';
import { Unqualified } from './Unqualified.tsx';

interface Option {
  key: 'pilotAbilities' | 'formations';
  label: string;
  /** How many cards or lances have something for it. */
  users: number;
  hint: string;
}

function optionsOf(view: View): Option[] {
  const pilots = Object.values(view.units).filter(({ abilities }) => abilities?.length).length;
  const lances = allPlayers(view).flatMap(({ force }) => force.filter(({ formation }) => formation)).length;
  return [
    {
      key: 'pilotAbilities',
      label: OPTIONAL_RULES.pilotAbilities.label,
      users: pilots,
      hint: count(pilots, 'pilot'),
    },
    {
      key: 'formations',
      label: OPTIONAL_RULES.formations.label,
      users: lances,
      hint: count(lances, 'lance'),
    },
  ];
}

export function PilotOptions(): JSX.Element | null {
  const { view, who } = useSession();
  const [settings, set] = useSettings();
  const toggles = optionsOf(view)
    .filter(({ key, users }) => users > 0 || settings[key])
    .map(({ key, label, users, hint }) => (
      <Toggle
        key={key}
        label={label}
        hint={users > 0 ? `An optional rule, for ${hint} in this game.` : 'An optional rule.'}
        on={Boolean(settings[key])}
        disabled={!maySend(who, 'setSettings')}
        onChange={(on) => set({ [key]: on })}
      />
    ));
  if (toggles.length === 0) return null;
  return (
    <div class="panel stack tight">
      {toggles}
      {allPlayers(view).flatMap(({ name, force }) =>
        force.map((lance) => <Unqualified key={lance.id} lance={lance} owner={name} />),
      )}
    </div>
  );
}

/** Where bringing a force ends. It asks until it is answered on this device. */
export function PilotOffer(): JSX.Element | null {
  const { view, who, code } = useSession();
  const [settings, set] = useSettings();
  const answered = stored<Option['key'][]>(`optionsAnswered.${code}`, []);
  const open = optionsOf(view).filter(
    ({ key, users }) => users > 0 && !settings[key] && !answered.value.includes(key),
  );
  if (open.length === 0 || view.phase === 'over') return null;
  const named = list(open.map(({ label }) => label.toLowerCase()));
  const answer = (on: boolean): void => {
    answered.set([...answered.value, ...open.map(({ key }) => key)]);
    if (on) set(Object.fromEntries(open.map(({ key }) => [key, true])));
  };
  if (!maySend(who, 'setSettings')) {
    return (
      <Banner text={`Some cards have ${named}, which the host has not switched on.`}>
        <Button onClick={() => answer(false)}>OK</Button>
      </Banner>
    );
  }
  return (
    <Banner text={`Some cards have ${named}. Play with them?`}>
      <div class="row">
        <Button onClick={() => answer(true)}>Use them</Button>
        <Button onClick={() => answer(false)}>No</Button>
      </div>
    </Banner>
  );
}
