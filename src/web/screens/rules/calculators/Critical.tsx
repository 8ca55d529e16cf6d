import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { codesWith } from '../../../../rules/abilities/table.ts';
import { MOVE_SUFFIXES, type MoveSuffix } from '../../../../rules/card/move.ts';
import {
  CRITICAL_NOTES,
  type CriticalCause,
  type Critical as CriticalHit,
  criticalTableFor,
} from '../../../../rules/damage/critical.ts';
import { MOTIVE_NOTES, type Motive, rollsForMotive } from '../../../../rules/damage/motive.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { SWITCH_TABLE } from '../../../../rules/switchTable.ts';
import { isAerospace, type PaperUnit, type UnitFacts } from '../../../../rules/unit/facts.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { type FieldsProps, flagChip, patcher } from '../../../kit/forms/patch.ts';
import { Chips, listChips, Scale } from '../../../kit/forms/picks.tsx';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { filledIn } from '../../../parts/attack/paper.ts';
import { SpecialChips, TypeField } from '../../../parts/attack/unitFields.tsx';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { DicePad } from '../../../parts/dice/DicePad.tsx';
import { diceOf } from '../../../parts/dice/dice.ts';
import { Parts, WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { FIRST_ENTRY, readEntry, withOverride, withRoll } from './criticalEntry.ts';

const MOTIVES: readonly MoveSuffix[] = ['t', 'w', 'h', 'v', 'g', 'n'];
function effectText(reading: CriticalHit | Motive, rules: RuleSwitches): string {
  const steps = 'effect' in reading && reading.effect === 'weapon';
  return steps ? `${reading.text} Steps: ${SWITCH_TABLE.weaponHit.options[rules.weaponHit]}.` : reading.text;
}

function StateChips(props: FieldsProps<PaperUnit>): JSX.Element {
  const { engineHits, armed, hasMove } = filledIn(props.value);
  const set = patcher(props);
  return (
    <Chips
      label="Before this attack"
      chips={[
        {
          label: 'Engine already hit',
          on: engineHits > 0,
          onChange: (on) => set({ engineHits: Number(on) }),
        },
        { label: 'No weapons left', on: !armed, onChange: (on) => set({ armed: !on }) },
        { label: 'No Move left', on: !hasMove, onChange: (on) => set({ hasMove: !on }) },
      ]}
    />
  );
}

function CauseChips({ flies, ...props }: FieldsProps<CriticalCause> & { flies: boolean }): JSX.Element {
  return (
    <Chips
      label="Rolls are due for"
      chips={[
        flagChip(props, 'structureDamaged', 'Structure damaged'),
        flies && flagChip(props, 'overThreshold', 'Over its threshold'),
        flagChip(props, 'natural12', 'Natural 12'),
        flagChip(props, 'extraCritical', "The attack's extra roll"),
        flagChip(props, 'underWater', 'A hit under water'),
      ]}
    />
  );
}

function MotiveFields(props: FieldsProps<PaperUnit>): JSX.Element {
  const set = patcher(props);
  return (
    <>
      <Choice
        label="Motive system"
        options={MOTIVES.map((value) => ({ value, label: MOVE_SUFFIXES[value] }))}
        value={filledIn(props.value).motive}
        onChange={(motive) => set({ motive })}
      />
      <SpecialChips label="Specials" question="motive" {...props} />
      <p class="hint">{MOTIVE_NOTES.rows.crash}</p>
    </>
  );
}

function Prompt({ facts, due, made }: { facts: UnitFacts; due: number; made: number }): JSX.Element {
  if (criticalTableFor(facts) === null) return <p class="problem">{CRITICAL_NOTES.rows.never}</p>;
  if (due === 0) return <p class="problem">No roll is due. Say below what earned one.</p>;
  return <h2>{due > 1 ? `Tap roll ${made + 1} of ${due}` : 'Tap the 2D6 total'}</h2>;
}

export function Critical({ rules }: CalculatorProps): JSX.Element {
  const [entry, setEntry] = useState(FIRST_ENTRY);
  const set = patcher({ value: entry, onChange: setEntry });
  const { facts, motive, earned, due, made, readings, finished } = readEntry(entry);
  const fields = { value: entry.unit, onChange: (unit: PaperUnit): void => set({ unit }) };

  const answer = (
    <div class="calculator-readings stack tight">
      {readings.map((reading, index) => (
        <div key={index} class="stack tight">
          <WorkingDisplay
            small
            label="Roll"
            value={reading.roll}
            onOverride={(override) => setEntry(withOverride(entry, index, override))}
          >
            {reading.label}
          </WorkingDisplay>
          <p role="status">{effectText(reading, rules)}</p>
        </div>
      ))}
      {(!finished || due === 0) && <Prompt facts={facts} due={due} made={made.length} />}
      {made.length === 0 && !motive && <Parts parts={earned.parts} />}
    </div>
  );
  return (
    <AnswerAndFields answer={answer}>
      <TypeField air label="Unit type" {...fields} />
      {rollsForMotive(facts) && (
        <Scale
          label="Roll for"
          values={[false, true]}
          format={(each) => (each ? 'Motive damage' : 'Critical hit')}
          value={motive}
          onChange={(each) => set({ wantsMotive: each, rolls: [] })}
        />
      )}
      <fieldset disabled={due === 0}>
        <DicePad
          label="2D6 total"
          value={made.at(-1)?.dice}
          onEnter={(entered) => setEntry(withRoll(entry, diceOf(entered).total))}
        />
      </fieldset>
      {due > 1 && made.length > 0 && <Button onClick={() => set({ rolls: [] })}>Start again</Button>}
      {motive ? (
        <MotiveFields {...fields} />
      ) : (
        <>
          <SpecialChips label="Specials" question="critical" {...fields} />
          <Chips
            label="The attacker's specials"
            chips={listChips(
              facts.specials.length > 0 ? codesWith('cutsReflective') : [],
              entry.cause.attackerSpecials ?? [],
              (attackerSpecials) => set({ cause: { ...entry.cause, attackerSpecials } }),
            )}
          />
          <StateChips {...fields} />
          <CauseChips flies={isAerospace(facts)} value={entry.cause} onChange={(cause) => set({ cause })} />
          <p class="hint">{CRITICAL_NOTES.rows.specials}</p>
        </>
      )}
    </AnswerAndFields>
  );
}
