import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Attack, engage } from '../../../rules/attack/attack.ts';
import { loadedMunition, type MunitionChoice, munitionsFor } from '../../../rules/attack/loads.ts';
import { MUNITIONS } from '../../../rules/attack/munitions.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { flagChip, patcher } from '../../kit/forms/patch.ts';
import { Chips, Scale } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { askedOf, type RuleFieldsProps } from './RuleFields.tsx';

export const STANDARD_AMMUNITION: Attack = {
  munition: undefined,
  weapon: undefined,
  alone: undefined,
  heatPoints: undefined,
};

/** So many keys fit in the row beside Standard. With more munitions than that, the last key lists them all. */
const KEYS = 3;
const MORE = 'more';

/** One row with the munitions that this attacker can fire here, the useful ones first. */
export function MunitionFields(props: RuleFieldsProps): JSX.Element | null {
  const { attacker, target, value: attack, rules, fire } = props;
  const [listing, setListing] = useState(false);
  const choices = munitionsFor(attacker, target, attack, rules, fire).toSorted(
    (a, b) => Number(b.useful) - Number(a.useful),
  );
  const { munition: chosen } = attack;
  if (choices.length === 0 && !chosen) return null;
  const set = patcher(props);
  const load = (choice: MunitionChoice | undefined): void => {
    setListing(false);
    set({ ...STANDARD_AMMUNITION, munition: choice?.munition, weapon: choice?.weapon });
  };
  const names = choices.map(({ munition }) => munition);
  const fits = names.length <= KEYS;
  const first = names.slice(0, fits ? KEYS : 1);
  const keys = chosen && !first.includes(chosen) ? [...(fits ? first : []), chosen] : first;
  const asked = askedOf(props);
  const points = loadedMunition(engage(attacker, target, attack, rules))?.shot.points ?? 0;
  return (
    <>
      <Scale
        label="Munition"
        values={[undefined, ...keys, ...(fits ? [] : ([MORE] as const))]}
        format={(key) =>
          key === MORE ? `All ${names.length}…` : key ? MUNITIONS.rows[key].label : 'Standard'
        }
        value={chosen}
        onChange={(key) =>
          key === MORE ? setListing(true) : load(choices.find(({ munition }) => munition === key))
        }
      />
      {chosen && <p class="hint">{MUNITIONS.rows[chosen].text}</p>}
      {asked.includes('alone') && (
        <Chips label="Fired" chips={[flagChip(props, 'alone', `${attack.weapon} alone`)]} />
      )}
      {asked.includes('heatPoints') && (
        <Scale
          label="Points as heat"
          values={span(1, points)}
          value={Math.min(points, attack.heatPoints ?? points)}
          onChange={(heatPoints) => set({ heatPoints })}
        />
      )}
      {listing && (
        <Sheet title="Munition" onClose={() => setListing(false)}>
          <div class="menu">
            {choices.map((choice) => {
              const { label, text } = MUNITIONS.rows[choice.munition];
              return (
                <MenuItem
                  key={choice.munition}
                  icon={choice.useful ? 'check' : 'minus'}
                  title={`${label} (${choice.weapon})`}
                  hint={choice.useful ? text : `No gain against this target. ${text}`}
                  to={() => load(choice)}
                />
              );
            })}
          </div>
        </Sheet>
      )}
    </>
  );
}
