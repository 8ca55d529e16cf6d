import type { JSX } from 'preact';
import { list } from '../../../common/words.ts';
import { deploys } from '../../../game/turns/queries.ts';
import { Choice } from '../../kit/forms/fields.tsx';
import { Fold, Toggle } from '../../kit/forms/picks.tsx';
import { useSession } from '../../link/context.ts';
import {
  changeFor,
  EVENINGS,
  eveningOf,
  isOn,
  OPTIONAL_RULE_NAMES,
  OPTIONAL_RULES,
  switching,
} from '../../parts/evenings.ts';
import { useSettings } from '../../parts/settings.tsx';

/** The kind of evening, with each of its options folded away under it. */
export function EveningSettings(): JSX.Element {
  const { view } = useSession();
  const [settings, set] = useSettings();
  const evening = eveningOf(settings);
  const inUse = OPTIONAL_RULE_NAMES.filter((rule) => isOn(settings, rule));
  const mayDeploy = view.phase === 'setup' && !view.deploying;
  const deployment = deploys(settings, view.scenario?.plan);
  const others = [mayDeploy && deployment && 'Deployment', settings.frontLoaded && 'Front-loaded'];
  return (
    <section class="panel stack evening">
      <Choice
        label="Kind of evening"
        hint={evening?.hint ?? `Your own mix: ${list(inUse.map((rule) => OPTIONAL_RULES[rule].label))}.`}
        options={EVENINGS.map((value) => ({ value, label: value.label }))}
        value={evening ?? null}
        onChange={(picked) => set(changeFor(settings, picked))}
      />
      <Fold title="Each option on its own" note={others.filter(Boolean).join(', ')}>
        {mayDeploy && (
          <Toggle
            label="Deployment"
            hint="Before round 1 the lances are placed in turn, as they move."
            on={deployment}
            onChange={(on) => set({ deployment: on })}
          />
        )}
        {OPTIONAL_RULE_NAMES.map((rule) => (
          <Toggle
            key={rule}
            {...OPTIONAL_RULES[rule]}
            on={isOn(settings, rule)}
            onChange={(on) => set(switching(rule, on))}
          />
        ))}
        <Choice
          label="The bigger side takes its extra moves"
          options={[
            { value: false, label: 'Late' },
            { value: true, label: 'Front-loaded' },
          ]}
          value={settings.frontLoaded}
          onChange={(frontLoaded) => set({ frontLoaded })}
        />
      </Fold>
    </section>
  );
}
