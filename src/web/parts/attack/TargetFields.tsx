import type { JSX } from 'preact';
import { abilitiesOf } from '../../../rules/abilities/abilities.ts';
import { ABILITIES } from '../../../rules/abilities/table.ts';
import { isPhysical } from '../../../rules/attack/attack.ts';
import { familyOf } from '../../../rules/card/card.ts';
import { isAerospace, type PaperUnit } from '../../../rules/unit/facts.ts';
import { MOVEMENT } from '../../../rules/unit/moveModes.ts';
import { patcher } from '../../kit/forms/patch.ts';
import { Chips, Fold } from '../../kit/forms/picks.tsx';
import { filledIn, unusualFacts } from './paper.ts';
import {
  AltitudeField,
  MovedField,
  SizeField,
  SpecialChips,
  SpecialsText,
  TmmField,
  TypeField,
  type UnitFieldsProps,
} from './unitFields.tsx';

/** What every attack asks of a paper target. */
export function TargetFields({ kind = 'weapon', ...props }: UnitFieldsProps<PaperUnit>): JSX.Element {
  if (isAerospace(filledIn(props.value))) return <AltitudeField label="Target's altitude" {...props} />;
  const counts = MOVEMENT.rows[filledIn(props.value).moved].addsTmm;
  return (
    <>
      <TmmField
        label={counts ? "Target's TMM" : "Target's TMM (counts only if it moved)"}
        value={props.value}
        onChange={(target) => props.onChange(counts ? target : { ...target, moved: 'ground' })}
      />
      <MovedField
        label="Target moved"
        modes={['still', 'ground', 'jump', 'minimum', 'immobile']}
        {...props}
      />
      {kind === 'charge' && <SizeField label="Target's Size" {...props} />}
    </>
  );
}

/** The rest of a paper target, folded away. */
export function TargetDetails({ kind = 'weapon', ...props }: UnitFieldsProps<PaperUnit>): JSX.Element {
  const { type, airborne, hasArmor, specials } = filledIn(props.value);
  const set = patcher(props);
  return (
    <Fold title="Target: type, specials" note={unusualFacts(props.value)}>
      <TypeField air label="Target's type" {...props} />
      <SpecialChips label="Target's specials" question={isPhysical(kind) ? 'struck' : 'shotAt'} {...props} />
      <Chips
        label="Its state"
        chips={[
          (familyOf(type) === 'vehicle' || (airborne && familyOf(type) !== 'aerospace')) && {
            label: 'Airborne VTOL or WiGE',
            on: airborne,
            onChange: (on) => set({ airborne: on, motive: on ? 'v' : '' }),
          },
          abilitiesOf(specials).list.some(({ code }) => ABILITIES[code].needsArmor) && {
            label: 'No armor left',
            on: !hasArmor,
            onChange: (on) => set({ hasArmor: !on }),
          },
        ]}
      />
      <SpecialsText label="All the target's specials" example="JMPS2, TUR(AMS)" {...props} />
      <p class="hint">Terrain, a building or an objective is an immobile target.</p>
    </Fold>
  );
}
