/** What pilot abilities add to an attack's fields. */

import type { JSX } from 'preact';
import type { PaperQuestion } from '../../../rules/abilities/ability.ts';
import { type Attack, engage, isPhysical } from '../../../rules/attack/attack.ts';
import { pilotQuestions } from '../../../rules/attack/pilots.ts';
import { pilotAbilitiesOffered } from '../../../rules/pilots/glossary.ts';
import type { Piloted } from '../../../rules/pilots/pilot.ts';
import { type HeldAbilityName, pilotAbility } from '../../../rules/pilots/table.ts';
import type { PaperUnit } from '../../../rules/unit/facts.ts';
import { type FieldsProps, flagChip, patcher } from '../../kit/forms/patch.ts';
import { Chips, Fold, listChips, Scale } from '../../kit/forms/picks.tsx';
import { markerChips } from './EquipmentFields.tsx';
import { askedOf, type RuleFieldsProps } from './RuleFields.tsx';
import { DamageValueField } from './SituationFields.tsx';

const QUARRY_KEYS = { target: 'This target', another: 'Another' };

/** The questions that the two pilots' abilities put. Without any, it draws nothing. */
export function PilotQuestions(props: RuleFieldsProps): JSX.Element {
  const { attacker, target, value, rules, known } = props;
  const shot = engage(attacker, target, value, rules);
  const asked = askedOf(props);
  const { using = [] } = value;
  const set = patcher(props);
  // An ability that is spent stays while it is chosen, so that it can be switched off.
  const questions = pilotQuestions(shot).filter(
    ({ title, of }) => of === 'target' || using.includes(title) || !known?.spentAbilities?.includes(title),
  );
  const addsShortDamage =
    !('card' in attacker) &&
    shot.limbBlow &&
    shot.attackerPilot.list.some(({ hooks }) => hooks?.usesShortDamage);
  return (
    <>
      {questions.map(({ title, label }) => (
        <Chips
          key={title}
          label={shortTitle(title)}
          chips={listChips(
            [title],
            using,
            (chosen) => set({ using: chosen }),
            () => label,
          )}
        />
      ))}
      {addsShortDamage && <DamageValueField label="Short damage" {...props} />}
      {asked.includes('quarry') && !known?.feud?.quarry && (
        <Scale<Attack['quarry']>
          label="It stalks"
          values={[undefined, 'target', 'another']}
          format={(quarry) => (quarry ? QUARRY_KEYS[quarry] : 'Nobody')}
          value={value.quarry}
          onChange={(quarry) => set({ quarry })}
        />
      )}
      {asked.includes('atIntimidator') && !known?.feud?.atIntimidator && (
        <Chips label="Intimidated" chips={[flagChip(props, 'atIntimidator', 'By this target')]} />
      )}
    </>
  );
}

function shortTitle(title: string): string {
  return title.replace('Terrain Master: ', '');
}

function chipLabel(name: HeldAbilityName): string {
  const { title, levels } = pilotAbility(name);
  return shortTitle(levels ? title : name);
}

interface PilotChipsProps extends FieldsProps<Piloted> {
  label: string;
  question: PaperQuestion;
  /** Rerolls are offered only where the app asks for the dice one after another. */
  rerolls?: boolean;
}

export function PilotChips({ question, rerolls, ...props }: PilotChipsProps): JSX.Element {
  const offered = pilotAbilitiesOffered(question).filter(
    (name) => rerolls || !pilotAbility(name).hooks?.rerolls,
  );
  return <PilotKeys offered={offered} {...props} />;
}

/** A second pick of one ability replaces the first. */
export function PilotKeys({
  label,
  offered,
  value,
  onChange,
}: FieldsProps<Piloted> & { label: string; offered: readonly HeldAbilityName[] }): JSX.Element {
  const choose = (names: HeldAbilityName[]): void => {
    const titles = names.map((name) => pilotAbility(name).title);
    const pilotAbilities = names.filter((name, at) => titles.lastIndexOf(pilotAbility(name).title) === at);
    onChange({ ...value, pilotAbilities });
  };
  return <Chips label={label} chips={listChips(offered, value.pilotAbilities ?? [], choose, chipLabel)} />;
}

export function pilotNote(...units: (Piloted | undefined)[]): string {
  return units.flatMap((unit) => unit?.pilotAbilities?.map(chipLabel) ?? []).join(', ');
}

interface PilotFoldProps {
  /** An end is left out when it is a card, which says all this itself. */
  attacker?: FieldsProps<PaperUnit>;
  target?: FieldsProps<PaperUnit>;
  asking: RuleFieldsProps;
  rerolls?: boolean;
}

/** The abilities of the paper ends of an attack. */
export function PilotFold({ attacker, target, asking, rerolls }: PilotFoldProps): JSX.Element | null {
  const physical = isPhysical(asking.value.kind ?? 'weapon');
  const hasPaperSpotter = askedOf(asking).includes('spotterAttacked') && !asking.known?.spotter;
  if (!attacker && !target && !hasPaperSpotter) return null;
  return (
    <Fold title="Pilot abilities" note={pilotNote(attacker?.value, target?.value)}>
      {attacker && (
        <>
          <PilotChips
            label="Attacker's pilot"
            question={physical ? 'striking' : 'shooting'}
            rerolls={rerolls}
            {...attacker}
          />
          <Chips label="Attacker is" chips={markerChips(attacker, ['intimidated'])} />
        </>
      )}
      {target && (
        <PilotChips
          label="Target's pilot"
          question={physical ? 'struck' : 'shotAt'}
          rerolls={rerolls}
          {...target}
        />
      )}
      {hasPaperSpotter && (
        <Chips label="Spotter's pilot" chips={[flagChip(asking, 'spotterObserves', 'Forward Observer')]} />
      )}
    </Fold>
  );
}
