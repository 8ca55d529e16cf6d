import type { JSX } from 'preact';
import { isPhysical } from '../../rules/attack/attack.ts';
import { familyOf } from '../../rules/card/card.ts';
import { MOVEMENT } from '../../rules/movement/modes.ts';
import type { PaperUnit } from '../../rules/unit/facts.ts';
import { patcher } from '../kit/patch.ts';
import { Chips, Fold } from '../kit/picks.tsx';
import { filledIn, peculiarities } from './paper.ts';
import {
  MovedField,
  SizeField,
  SpecialChips,
  SpecialsText,
  TmmField,
  TypeField,
  type UnitFieldsProps,
} from './unitFields.tsx';

const SPECIALS = {
  weapon: ['STL', 'MAS', 'LMAS', 'LG', 'JMPS1', 'JMPW1', 'AMS', 'SHLD', 'RFA', 'BRA', 'FR', 'BAR'],
  physical: ['LG', 'JMPS1', 'JMPW1', 'SHLD', 'RFA', 'BAR'],
};

/** What every attack asks of a paper target. */
export function TargetFields({ kind = 'weapon', ...props }: UnitFieldsProps<PaperUnit>): JSX.Element {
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
    <Fold title="Target: type, specials" note={peculiarities(props.value)}>
      <TypeField label="Target's type" {...props} />
      <SpecialChips
        label="Target's specials"
        codes={SPECIALS[isPhysical(kind) ? 'physical' : 'weapon']}
        {...props}
      />
      <Chips
        label="Its state"
        chips={[
          (familyOf(type) === 'vehicle' || airborne) && {
            label: 'Airborne VTOL or WiGE',
            on: airborne,
            onChange: (on) => set({ airborne: on, motive: on ? 'v' : '' }),
          },
          specials.includes('BRA') && {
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
