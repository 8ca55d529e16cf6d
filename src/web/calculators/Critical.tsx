import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOVE_SUFFIXES, type MoveSuffix } from '../../rules/card/move.ts';
import {
  CRITICAL_NOTES,
  type CriticalCause,
  type Critical as CriticalHit,
  criticalHits,
  criticalRolls,
  criticalTableFor,
} from '../../rules/damage/critical.ts';
import { MOTIVE_NOTES, type Motive, motiveDamage, rollsForMotive } from '../../rules/damage/motive.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { SWITCH_TABLE } from '../../rules/switchTable.ts';
import type { PaperUnit, UnitFacts } from '../../rules/unit/facts.ts';
import { Button } from '../kit/Button.tsx';
import { DicePad } from '../kit/DicePad.tsx';
import { diceOf } from '../kit/dice.ts';
import { Choice } from '../kit/fields.tsx';
import { type FieldsProps, flagChip, patcher } from '../kit/patch.ts';
import { Chips, Scale } from '../kit/picks.tsx';
import { Parts, WorkingDisplay } from '../kit/WorkingDisplay.tsx';
import { AnswerAndFields } from './AnswerAndFields.tsx';
import type { CalculatorProps } from './calculators.ts';
import { filledIn } from './paper.ts';
import { SpecialChips, TypeField } from './unitFields.tsx';

const MOTIVES: readonly MoveSuffix[] = ['t', 'w', 'h', 'v', 'g', 'n'];
interface Roll {
  dice: number;
  override?: number;
}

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

function CauseChips(props: FieldsProps<CriticalCause>): JSX.Element {
  return (
    <Chips
      label="Rolls are due for"
      chips={[
        flagChip(props, 'structureDamaged', 'Structure damaged'),
        flagChip(props, 'natural12', 'Natural 12'),
        flagChip(props, 'extraCritical', "The attack's extra roll"),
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
  const [unit, setUnit] = useState<PaperUnit>({ motive: 't' });
  const [cause, setCause] = useState<CriticalCause>({ structureDamaged: true });
  const [wantsMotive, setWantsMotive] = useState(false);
  const [rolls, setRolls] = useState<Roll[]>([]);
  const facts = filledIn(unit);
  const motive = wantsMotive && rollsForMotive(facts);
  const earned = criticalRolls(facts, cause);
  const due = motive ? 1 : earned.total;
  const made = rolls.slice(0, due);
  const readings = motive
    ? made.map(({ dice, override }) => motiveDamage(facts, dice, override))
    : criticalHits(facts, made);
  const finished =
    made.length >= due || readings.some((reading) => 'destroys' in reading && reading.destroys);
  const fields = { value: unit, onChange: setUnit };

  const answer = (
    <div class="calculator-readings stack tight">
      {readings.map((reading, index) => (
        <div key={index} class="stack tight">
          <WorkingDisplay
            small
            label="Roll"
            value={reading.roll}
            onOverride={(override) =>
              setRolls(made.map((roll, at) => (at === index ? { ...roll, override } : roll)))
            }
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
      <TypeField label="Unit type" {...fields} />
      {rollsForMotive(facts) && (
        <Scale
          label="Roll for"
          values={[false, true]}
          format={(each) => (each ? 'Motive damage' : 'Critical hit')}
          value={motive}
          onChange={(each) => {
            setWantsMotive(each);
            setRolls([]);
          }}
        />
      )}
      <fieldset disabled={due === 0}>
        <DicePad
          label="2D6 total"
          value={made.at(-1)?.dice}
          onEnter={(entered) => setRolls([...(finished ? [] : made), { dice: diceOf(entered).total }])}
        />
      </fieldset>
      {due > 1 && made.length > 0 && <Button onClick={() => setRolls([])}>Start again</Button>}
      {motive ? (
        <MotiveFields {...fields} />
      ) : (
        <>
          <SpecialChips label="Specials" question="critical" {...fields} />
          <StateChips {...fields} />
          <CauseChips value={cause} onChange={setCause} />
          <p class="hint">{CRITICAL_NOTES.rows.specials}</p>
        </>
      )}
    </AnswerAndFields>
  );
}
