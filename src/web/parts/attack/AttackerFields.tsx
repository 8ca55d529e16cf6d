import type { JSX } from 'preact';
import { isPhysical } from '../../../rules/attack/attack.ts';
import { familyOf, isLargeCraft, tracksHeat } from '../../../rules/card/card.ts';
import { SKILL } from '../../../rules/card/ranges.ts';
import { isAerospace, type PaperUnit } from '../../../rules/unit/facts.ts';
import { shutdownHeat } from '../../../rules/unit/heat.ts';
import { flagChip, patcher } from '../../kit/forms/patch.ts';
import { Chips, Fold, Scale } from '../../kit/forms/picks.tsx';
import { span } from '../../kit/lists.ts';
import { filledIn, unusualFacts } from './paper.ts';
import {
  AltitudeField,
  MovedField,
  SizeField,
  SpecialChips,
  SpecialsText,
  TypeField,
  type UnitFieldsProps,
} from './unitFields.tsx';

export function SkillField(props: UnitFieldsProps<PaperUnit>): JSX.Element {
  return (
    <Scale
      label="Skill"
      values={span(SKILL.best, SKILL.worst)}
      value={filledIn(props.value).skill}
      onChange={(skill) => patcher(props)({ skill })}
    />
  );
}

/** What every attack asks of a paper attacker. */
export function AttackerFields({ kind = 'weapon', ...props }: UnitFieldsProps<PaperUnit>): JSX.Element {
  return (
    <>
      <SkillField {...props} />
      {isAerospace(filledIn(props.value)) ? (
        <AltitudeField label="Attacker flies at" {...props} />
      ) : (
        <MovedField
          label="Attacker moved"
          modes={['still', 'ground', 'jump', 'sprint', 'immobile']}
          {...props}
        />
      )}
      {isPhysical(kind) && kind !== 'antiMech' && <SizeField label="Attacker's Size" {...props} />}
    </>
  );
}

/** The rest of a paper attacker, folded away. */
export function AttackerDetails({ kind = 'weapon', ...props }: UnitFieldsProps<PaperUnit>): JSX.Element {
  const { type, heat, fireControlHits } = filledIn(props.value);
  const set = patcher(props);
  const physical = isPhysical(kind);
  return (
    <Fold title="Attacker: heat, hits, type" note={unusualFacts(props.value)}>
      {tracksHeat(type) && (
        <Scale
          label="Heat"
          values={span(0, shutdownHeat(props.value))}
          format={(level) => (level === shutdownHeat(props.value) ? 'Shut down' : level)}
          value={heat}
          onChange={(level) => set({ heat: level })}
        />
      )}
      {!physical && (
        <Scale
          label="Fire Control Hits"
          values={span(0, 4)}
          value={fireControlHits}
          onChange={(hits) => set({ fireControlHits: hits })}
        />
      )}
      <TypeField air={!physical} label="Attacker's type" {...props} />
      <Chips
        label="Crew"
        chips={[
          (familyOf(type) === 'vehicle' || props.value.stunned === true) &&
            flagChip(props, 'stunned', 'Stunned'),
          isLargeCraft(type) && flagChip(props, 'crewHit', 'Crew Hit'),
        ]}
      />
      <SpecialChips label="Attacker's specials" question={physical ? 'striking' : 'shooting'} {...props} />
      {!physical && (
        <SpecialsText label="All its specials" example="HT1/1/-, FLK1/1/1, LRM1/1/1" {...props} />
      )}
    </Fold>
  );
}
