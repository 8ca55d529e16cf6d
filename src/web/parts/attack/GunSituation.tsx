/** What a shot on the table asks about its aim. The attack screen and the calculator differ only in how a unit is named. */

import type { ComponentChildren, JSX } from 'preact';
import { aimGun } from '../../../rules/artillery/onTable.ts';
import { SHELLS } from '../../../rules/artillery/shells.ts';
import { type Attack, RANGE_BANDS } from '../../../rules/attack/attack.ts';
import { MODIFIERS } from '../../../rules/attack/modifiers.ts';
import { type FieldsProps, flagChip } from '../../kit/forms/patch.ts';
import { Chips, Fold } from '../../kit/forms/picks.tsx';
import { DistanceField } from './AirFields.tsx';
import { type GunAim, situationOf } from './gunAim.ts';
import { CircumstanceFields, type RuleFieldsProps, SupportFields } from './RuleFields.tsx';
import { OtherModifierField, RangeField, SmokeField, WoodsField } from './SituationFields.tsx';

interface GunSituationProps<Aim> extends FieldsProps<Aim>, Omit<RuleFieldsProps, keyof FieldsProps<Aim>> {
  /** Otherwise `target` stands in for a point. */
  atUnit: boolean;
  /** Chooses between a point and a unit, where the shot leaves that open. */
  aimField: ComponentChildren;
  /** What has to be said of that unit. */
  targetFields: ComponentChildren;
  spotterField?: ComponentChildren;
  /** The spotter's card shows that it has none. */
  lacksTag?: boolean;
}

/** Only a cannon takes a range modifier, but a target's own specials may go by the range too. */
function goesByRange(
  { gun, shell }: GunAim,
  { attacker, target, rules, value }: RuleFieldsProps,
  atUnit: boolean,
): boolean {
  const totals = RANGE_BANDS.map((range) => {
    const attack = { ...value, range, overrides: undefined };
    const aimed = aimGun(attacker, atUnit ? target : null, { gun, shell, attack }, rules);
    return aimed.allowed && aimed.number.total;
  });
  return new Set(totals).size > 1;
}

export function GunSituation<Aim extends GunAim>(props: GunSituationProps<Aim>): JSX.Element | null {
  const { value: aim, atUnit, attacker, target, rules, fire, known } = props;
  const { homes, atAircraft } = aim.shell ? SHELLS.rows[aim.shell] : {};
  if (homes) return null;
  const own: FieldsProps<GunAim> = {
    value: aim,
    onChange: (changed) => props.onChange({ ...aim, ...changed }),
  };
  const attack: FieldsProps<Attack> = {
    value: situationOf(aim, atUnit),
    onChange: (changed) => own.onChange({ ...aim, attack: changed }),
  };
  // The shared fields go by whether there is a blast and any damage. Neither is for the player to enter.
  const asking: RuleFieldsProps = {
    attacker,
    target,
    rules,
    fire,
    known,
    value: { ...attack.value, areaEffect: !atAircraft, damageValue: 1 },
    onChange: ({ areaEffect: _, damageValue: __, ...changed }) => attack.onChange(changed),
  };
  const isIndirect = aim.mode === 'indirect';
  const smoke = <SmokeField rules={rules} {...attack} />;
  return (
    <>
      {!isIndirect && !atAircraft && props.aimField}
      {props.targetFields}
      {atAircraft ? (
        <DistanceField {...asking} />
      ) : (
        goesByRange(aim, asking, atUnit) && <RangeField {...attack} />
      )}
      {isIndirect && (
        <>
          {props.spotterField}
          <SupportFields {...asking} />
          <Chips
            label="TAG"
            chips={[!props.lacksTag && flagChip(own, 'spotterTag', 'TAG within 24", or LTAG within 6"')]}
          />
        </>
      )}
      {!atAircraft && <WoodsField {...attack} />}
      {fire && smoke}
      <Chips
        label="Cover"
        chips={[atUnit && !atAircraft && flagChip(attack, 'partialCover', MODIFIERS.rows.partialCover.label)]}
      />
      <CircumstanceFields {...asking} />
      <Fold title="Other modifiers">
        {!fire && smoke}
        <Chips
          label="No unit spots"
          chips={[
            isIndirect &&
              !known?.spotter &&
              flagChip(attack, 'remoteSensor', MODIFIERS.rows.remoteSensor.label),
          ]}
        />
        <OtherModifierField {...attack} />
      </Fold>
    </>
  );
}
