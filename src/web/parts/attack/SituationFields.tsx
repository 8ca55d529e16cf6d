import type { ComponentChildren, JSX } from 'preact';
import { AIR_BANDS } from '../../../rules/attack/air.ts';
import { AIR_RANGES } from '../../../rules/attack/airNumber.ts';
import {
  type Attack,
  type AttackKind,
  isPhysical,
  RANGE_BANDS,
  RANGES,
  rangeBand,
  WEAPON_KINDS,
} from '../../../rules/attack/attack.ts';
import { MODIFIERS, WOODS, WOODS_DENSITIES, type WoodsDensity } from '../../../rules/attack/modifiers.ts';
import { type DamageValue, MINIMAL } from '../../../rules/card/damage.ts';
import { SMOKE, SMOKE_DENSITIES } from '../../../rules/fire/smoke.ts';
import { CONDITION_LABELS, CONDITIONS, WIND_FORCES } from '../../../rules/fire/weather.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import type { AirBand } from '../../../rules/unit/altitude.ts';
import { signed } from '../../../rules/working.ts';
import { StepperField } from '../../kit/forms/fields.tsx';
import { InchesField } from '../../kit/forms/InchesField.tsx';
import { type FieldsProps, flagChip, patcher } from '../../kit/forms/patch.ts';
import { type Chip, Chips, Fold, listChips, Scale } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import { blockingDepth } from './blockingDepth.ts';
import { STANDARD_AMMUNITION } from './MunitionFields.tsx';
import { askedOf, type RuleFieldsProps, UnlikelyFields } from './RuleFields.tsx';

type Props = FieldsProps<Attack>;

const DENSITY_KEYS: Record<WoodsDensity, string> = { light: 'Light', heavy: 'Heavy', ultraHeavy: 'Ultra' };
const KIND_KEYS: Partial<Record<AttackKind, string>> = {
  weapon: 'Direct',
  indirect: 'Indirect',
  rearWeapons: 'REAR',
};
const FOUL_WEATHER = CONDITIONS.rows.flatMap(({ anyOf, weaponAttacks }) =>
  weaponAttacks === 0 ? [] : anyOf,
);
const MOST_OTHER = 9;

function densityKey(density: WoodsDensity | undefined): string {
  return density ? DENSITY_KEYS[density] : 'None';
}

function shoots({ kind = 'weapon' }: Attack): boolean {
  return !isPhysical(kind);
}

interface RangeScale {
  label?: string;
  bands?: readonly AirBand[];
  /** What an altitude adds, and so the table does not measure. */
  lessInches?: number;
}

/** The range band. A tap on one drops a measured distance, which would outweigh it. */
export function RangeField({
  label = 'Range',
  bands = RANGE_BANDS,
  lessInches = 0,
  ...props
}: Props & RangeScale): JSX.Element {
  const { inches, range = 'short' } = props.value;
  const reach = (band: AirBand): string => {
    if (band === 'extreme') return 'beyond';
    const upTo = RANGES.rows[band].upToInches - lessInches;
    return upTo === 0 ? 'under it' : `to ${upTo}"`;
  };
  const measured = inches === undefined ? range : (rangeBand(inches + lessInches) ?? 'extreme');
  return (
    <Scale
      label={label}
      values={bands}
      format={(band) => (
        <span>
          {AIR_RANGES[band].label} <small>{reach(band)}</small>
        </span>
      )}
      value={bands.find((band) => AIR_BANDS.indexOf(band) >= AIR_BANDS.indexOf(measured)) ?? null}
      onChange={(band) => patcher(props)({ range: band, inches: undefined })}
    />
  );
}

export function WoodsField(props: Props): JSX.Element {
  return (
    <Scale
      label="Woods"
      values={[undefined, ...WOODS_DENSITIES]}
      format={densityKey}
      value={props.value.woods}
      onChange={(woods) => patcher(props)({ woods })}
    />
  );
}

/** Woods and cover, as far as this target can have them. What is switched on stays in sight. */
export function CoverFields(props: RuleFieldsProps): JSX.Element {
  const asked = askedOf(props);
  const chip = (key: 'partialCover' | 'hullDown' | 'fromRear', label: string): Chip | false =>
    (asked.includes(key) || props.value[key] === true) && flagChip(props, key, label);
  return (
    <>
      {asked.includes('woods') && <WoodsField {...props} />}
      <Chips
        label="Cover"
        chips={[
          chip('partialCover', MODIFIERS.rows.partialCover.label),
          chip('hullDown', MODIFIERS.rows.hullDown.label),
          chip('fromRear', 'Rear hit'),
        ]}
      />
    </>
  );
}

export function SmokeField({ rules, ...props }: Props & { rules: RuleSwitches }): JSX.Element {
  const { smoke } = props.value;
  const set = patcher(props);
  return (
    <>
      <Scale
        label="Smoke"
        values={[undefined, ...SMOKE_DENSITIES]}
        format={densityKey}
        value={smoke}
        onChange={(density) => set({ smoke: density })}
      />
      {smoke && (
        <p class="hint">
          {SMOKE.rows[smoke].label} is {SMOKE.rows[smoke].heightInches}" high, and adds{' '}
          {SMOKE.rows[smoke].modifier}. {blockingDepth(smoke, rules)} of it blocks sight.
        </p>
      )}
    </>
  );
}

function SightFields({ rules, ...props }: Props & { rules: RuleSwitches }): JSX.Element {
  const { inches, woodsInches, smoke, smokeInches } = props.value;
  const set = patcher(props);
  const nearCounts = rules.lightWoods === 'fromSix' && Boolean(woodsInches?.light);
  return (
    <>
      <InchesField
        label="Measured distance"
        value={inches}
        onChange={(measured) => set({ inches: measured })}
      />
      {WOODS_DENSITIES.map((density) => (
        <InchesField
          key={density}
          label={`${WOODS.rows[density].label} in between`}
          value={woodsInches?.[density]}
          onChange={(depth) => set({ woodsInches: { ...woodsInches, [density]: depth } })}
        />
      ))}
      <Chips
        label="Those light woods"
        chips={[nearCounts && flagChip(props, 'woodsNearAttacker', 'All within 2" of the attacker')]}
      />
      {smoke && (
        <InchesField
          label="Smoke in between"
          value={smokeInches}
          onChange={(depth) => set({ smokeInches: depth })}
        />
      )}
    </>
  );
}

function WeatherFields(props: Props): JSX.Element {
  const { windForce = 0, conditions = [] } = props.value;
  const set = patcher(props);
  return (
    <>
      <Scale
        label="Wind force"
        values={WIND_FORCES}
        value={windForce}
        onChange={(force) => set({ windForce: force })}
      />
      <Chips
        label="Weather"
        chips={listChips(
          FOUL_WEATHER,
          conditions,
          (list) => set({ conditions: list }),
          (each) => CONDITION_LABELS[each],
        )}
      />
    </>
  );
}

export function OtherModifierField(props: Props): JSX.Element {
  return (
    <StepperField
      label="Other modifier"
      value={props.value.otherModifier ?? 0}
      min={-MOST_OTHER}
      max={MOST_OTHER}
      format={signed}
      onChange={(value) => patcher(props)({ otherModifier: value })}
    />
  );
}

interface SituationDetailsProps extends RuleFieldsProps {
  /** More that is seldom needed. */
  children?: ComponentChildren;
  /** Asks for the wind and weather, when no game supplies them. */
  askWeather?: boolean;
}

/** The rest of the situation, folded away: indirect fire, measured depths, weather and any other modifier. */
export function SituationDetails({ askWeather, children, ...props }: SituationDetailsProps): JSX.Element {
  const { kind = 'weapon' } = props.value;
  const set = patcher(props);
  const weapon = shoots(props.value);
  return (
    <Fold title={weapon ? 'Indirect fire, line of sight, other' : 'Distance, other'}>
      {weapon && (
        <Scale<AttackKind>
          label="Kind of shot"
          values={WEAPON_KINDS}
          format={(each) => KIND_KEYS[each]}
          value={kind}
          onChange={(each) => set({ ...STANDARD_AMMUNITION, kind: each, extra: undefined })}
        />
      )}
      <Chips
        label="Also"
        chips={[
          flagChip(props, 'spotting', 'Attacker is spotting'),
          weapon && flagChip(props, 'areaEffect', MODIFIERS.rows.areaEffect.label),
          askedOf(props).includes('attackerHullDown') &&
            flagChip(props, 'attackerHullDown', 'Attacker is hull down'),
        ]}
      />
      {children}
      <UnlikelyFields {...props} />
      <SightFields {...props} />
      {weapon && askWeather && <WeatherFields {...props} />}
      <OtherModifierField {...props} />
    </Fold>
  );
}

/** The value on a paper attacker's card that this attack uses. */
export function DamageValueField({
  label = 'Damage at this range',
  ...props
}: Props & { label?: string }): JSX.Element {
  return (
    <Scale<DamageValue>
      label={label}
      values={[0, MINIMAL, ...span(1, 12)]}
      value={props.value.damageValue ?? null}
      onChange={(damageValue) => patcher(props)({ damageValue })}
    />
  );
}

/** `most` is the `maxOverheat` of the target number. With none to use, it draws nothing. */
export function OverheatField({ most, ...props }: Props & { most: number }): JSX.Element | null {
  if (most === 0) return null;
  return (
    <Scale
      label="Overheat"
      values={span(0, most)}
      value={Math.min(most, props.value.overheat ?? 0)}
      onChange={(overheat) => patcher(props)({ overheat })}
    />
  );
}
