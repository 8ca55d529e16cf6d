import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOVE_SUFFIXES, type MoveSuffix } from '../../../../rules/card/move.ts';
import { MOVE_TERRAINS, pathCost, type Stretch, TERRAIN_COSTS } from '../../../../rules/movement/cost.ts';
import type { Piloted } from '../../../../rules/pilots/pilot.ts';
import type { PaperUnit } from '../../../../rules/unit/facts.ts';
import { MINIMUM_MOVE_INCHES, modeFor, sprintInches } from '../../../../rules/unit/moveModes.ts';
import { override } from '../../../../rules/working.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice, StepperField } from '../../../kit/forms/fields.tsx';
import { type FieldsProps, patcher } from '../../../kit/forms/patch.ts';
import { Chips, Fold, listChips, Scale } from '../../../kit/forms/picks.tsx';
import { span } from '../../../kit/lists.ts';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { PilotChips, pilotNote } from '../../../parts/attack/PilotFields.tsx';
import { TYPE_KEYS } from '../../../parts/attack/paper.ts';
import { SpecialChips } from '../../../parts/attack/unitFields.tsx';
import type { CalculatorProps } from '../../../parts/attack/useAttack.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { stored } from '../../../platform/storage.ts';

const VEHICLES: readonly MoveSuffix[] = ['t', 'w', 'h', 'v', 'g', 'n', 'w(b)'];
const MOVERS = new Map<string, PaperUnit>([
  [TYPE_KEYS.BM, { type: 'BM' }],
  [TYPE_KEYS.CI, { type: 'CI', motive: 'f' }],
  ...VEHICLES.map((motive): [string, PaperUnit] => [MOVE_SUFFIXES[motive], { type: 'CV', motive }]),
  [TYPE_KEYS.PM, { type: 'PM' }],
  [TYPE_KEYS.IM, { type: 'IM' }],
  ['Wheeled support', { type: 'SV', motive: 'w' }],
]);

const FIRST_STRETCH: Stretch = { inches: 2, terrain: [] };
/** The distances fill two rows of keys. A longer move is entered as several stretches. */
const LONGEST_STRETCH = 14;
const MOST_INCHES = 60;

const ONE_AT_A_TIME: readonly string[] = ['trees', 'water'];

const remembered = stored<Piloted & { name: string; move: number; specials?: readonly string[] }>('mover', {
  name: TYPE_KEYS.BM,
  move: 10,
});

function inchMark(inches: number): string {
  return `${inches}"`;
}

function verdict(move: number, cost: number, inches: number): string {
  switch (modeFor(move, cost, inches)) {
    case 'ground':
      return `Within its Move, with ${move - cost}" to spare.`;
    case 'minimum':
      return `Allowed as a minimum move of ${MINIMUM_MOVE_INCHES}", with no TMM.`;
    case 'sprint':
      return `Only by sprinting (${sprintInches(move)}"), with no attack.`;
    case null:
      return `Too far: even a sprint gives only ${sprintInches(move)}".`;
  }
}

function StretchFields(props: FieldsProps<Stretch>): JSX.Element {
  const { inches, terrain, climbInches = 0 } = props.value;
  const set = patcher(props);
  // A stretch lies in one kind of trees and one depth of water, so a second replaces the first.
  const choose = (list: Stretch['terrain']): void => {
    const kinds = list.map((each) => TERRAIN_COSTS.rows[each].barrier);
    set({
      terrain: list.filter((each, index) => {
        const { barrier } = TERRAIN_COSTS.rows[each];
        return !ONE_AT_A_TIME.includes(barrier) || kinds.lastIndexOf(barrier) === index;
      }),
    });
  };
  return (
    <>
      <Scale
        label="Inches"
        values={span(1, LONGEST_STRETCH)}
        value={inches}
        onChange={(value) => set({ inches: value })}
      />
      <div class="calculator-terrain">
        <Chips
          label="Through"
          chips={listChips(MOVE_TERRAINS, terrain, choose, (each) => TERRAIN_COSTS.rows[each].label)}
        />
      </div>
      <StepperField
        label="Up or down"
        value={climbInches}
        max={MOST_INCHES}
        format={inchMark}
        onChange={(value) => set({ climbInches: value })}
      />
    </>
  );
}

export function MoveCost({ rules }: CalculatorProps): JSX.Element {
  const [draft, setDraft] = useState<{ path: Stretch[]; total?: number }>({ path: [FIRST_STRETCH] });
  const { path, total } = draft;
  const { name, move, specials = [], pilotAbilities } = remembered.value;
  const setPath = (changed: Stretch[]): void => setDraft({ path: changed });
  const setMover = (change: Partial<typeof remembered.value>): void => {
    remembered.set({ ...remembered.value, ...change });
    setPath(path);
  };
  const computed = pathCost({ ...MOVERS.get(name), specials, pilotAbilities }, path, rules);
  const cost = computed.allowed ? { ...computed, ...override(computed, total) } : computed;
  const inches = path.reduce((length, stretch) => length + stretch.inches, 0);

  const answer = (
    <>
      <WorkingDisplay
        label="Move cost"
        unit={'"'}
        value={cost}
        onOverride={(set) => setDraft({ path, total: set })}
      />
      {cost.allowed && (
        <p class={cost.total <= move ? 'calculator-verdict good' : 'calculator-verdict'} role="status">
          {verdict(move, cost.total, inches)}
        </p>
      )}
    </>
  );
  return (
    <AnswerAndFields answer={answer}>
      <Fold
        title="Unit"
        note={[name, `Move ${move}"`, ...specials, pilotNote({ pilotAbilities })].filter(Boolean).join(', ')}
      >
        <Choice
          label="Moves as"
          options={[...MOVERS.keys()].map((value) => ({ value, label: value }))}
          value={name}
          onChange={(chosen) => setMover({ name: chosen })}
        />
        <StepperField
          label="Current Move"
          value={move}
          min={1}
          max={MOST_INCHES}
          format={inchMark}
          onChange={(value) => setMover({ move: value })}
        />
        <SpecialChips
          label="Specials"
          question="moving"
          value={{ specials }}
          onChange={(unit) => setMover({ specials: unit.specials })}
        />
        <PilotChips label="Pilot" question="moving" value={{ pilotAbilities }} onChange={setMover} />
      </Fold>
      {path.map((stretch, index) => (
        <section key={index} class="panel stack" aria-label={`Stretch ${index + 1}`}>
          {path.length > 1 && (
            <div class="row">
              <h2 class="grow">Stretch {index + 1}</h2>
              <Button
                kind="quiet"
                icon="close"
                label={`Remove stretch ${index + 1}`}
                onClick={() => setPath(path.toSpliced(index, 1))}
              />
            </div>
          )}
          <StretchFields value={stretch} onChange={(changed) => setPath(path.with(index, changed))} />
        </section>
      ))}
      <div class="choices">
        <Button icon="plus" onClick={() => setPath([...path, FIRST_STRETCH])}>
          Add a stretch
        </Button>
        <Button onClick={() => setPath([FIRST_STRETCH])}>Start again</Button>
      </div>
    </AnswerAndFields>
  );
}
