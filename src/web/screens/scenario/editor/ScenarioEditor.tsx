import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { plainRole } from '../../../../game/scenario/data.ts';
import { SCENARIO_LIMITS } from '../../../../game/scenario/state.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Fold, Toggle } from '../../../kit/forms/picks.tsx';
import { TextArea } from '../../../kit/forms/TextArea.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { ConditionFields, WindFields } from '../../../parts/field/weatherFields.tsx';
import { weatherText } from '../../../parts/field/wording.ts';
import { RoundLimitField } from '../../../parts/settings.tsx';
import { TableSize } from '../../../parts/sketch/sketchFields.tsx';
import { TableSketch } from '../../../parts/sketch/TableSketch.tsx';
import { ObjectiveLines } from '../brief/Briefing.tsx';
import { type Brief, briefOfScenario, rolesOf } from '../brief/brief.ts';
import { EntryRow, entryAt } from './controls.tsx';
import { type Editing, excessProblem, withoutLastSide, withSize } from './editing.ts';
import { NEW_OBJECTIVE, ObjectiveSheet } from './ObjectiveSheet.tsx';
import { Pieces } from './Pieces.tsx';
import { RoleFields, TitleFields, VictoryFields } from './planFields.tsx';

function Objectives({ scenario, onChange, brief }: Editing & { brief: Brief }): JSX.Element {
  const [opened, open] = useState<number>();
  const { objectives = [] } = scenario;
  return (
    <section class="panel stack tight" aria-label="Ways to score">
      <h2>Ways to score</h2>
      <div class="menu">
        {objectives.map((objective, index) => (
          <EntryRow key={index} onOpen={() => open(index)}>
            <ObjectiveLines brief={brief} objective={objective} />
          </EntryRow>
        ))}
      </div>
      <Button
        icon="plus"
        disabled={objectives.length >= SCENARIO_LIMITS.objectives}
        onClick={() => open(objectives.length)}
      >
        Add a way to score
      </Button>
      {opened !== undefined && (
        <ObjectiveSheet
          {...entryAt(objectives, opened, NEW_OBJECTIVE, (list) =>
            onChange({ ...scenario, objectives: list }),
          )}
          brief={brief}
          onClose={() => open(undefined)}
        />
      )}
    </section>
  );
}

function Weather({ scenario, onChange }: Editing): JSX.Element {
  const { fire, wind, conditions, shiftingWind } = scenario;
  return (
    <Fold title="Weather" note={fire ? weatherText(scenario) : 'Not in play'}>
      <Toggle
        label="Fire, smoke and wind"
        hint="The weather counts only with these rules."
        on={fire}
        onChange={(on) => onChange({ ...scenario, fire: on })}
      />
      {fire && (
        <>
          <WindFields wind={wind} onChange={(to) => onChange({ ...scenario, wind: to })} />
          <ConditionFields
            title="Weather and ground"
            value={conditions}
            onChange={(to) => onChange({ ...scenario, conditions: to })}
          />
          <Toggle
            label="Roll the wind every round"
            on={shiftingWind}
            onChange={(on) => onChange({ ...scenario, shiftingWind: on })}
          />
        </>
      )}
    </Fold>
  );
}

function SideCount({ scenario, onChange }: Editing): JSX.Element {
  const roles = rolesOf(scenario);
  const remove = async (): Promise<void> => {
    const detail = 'Its briefing, objectives and arrivals go with it.';
    if (await confirm({ title: `Remove side ${roles.length}?`, detail, action: 'Remove it' }))
      onChange(withoutLastSide(scenario));
  };
  return (
    <div class="choices">
      <Button
        icon="plus"
        disabled={roles.length >= LIMITS.sides}
        onClick={() => onChange({ ...scenario, sides: [...roles, plainRole(roles.length)] })}
      >
        Add a side
      </Button>
      {roles.length > LIMITS.minSides && (
        <Button icon="close" onClick={remove}>
          Remove the last side
        </Button>
      )}
    </div>
  );
}

/** Every part of a scenario. It reports each change, so the scenario may be unsound meanwhile: see `checkScenario`. */
export function ScenarioEditor(editing: Editing): JSX.Element {
  const { scenario, onChange } = editing;
  const brief = briefOfScenario(scenario);
  return (
    <div class="columns">
      <div class="stack">
        <section class="panel stack" aria-label="The story">
          <TitleFields {...editing} />
          <TextArea
            label="Briefing, for everyone"
            value={scenario.notes}
            problem={excessProblem(scenario.notes, LIMITS.notesLength)}
            onInput={(notes) => onChange({ ...scenario, notes })}
          />
        </section>
        {[...brief.sides.keys()].map((index) => (
          <RoleFields key={index} {...editing} brief={brief} index={index} />
        ))}
        <SideCount {...editing} />
      </div>
      <div class="stack">
        <section class="panel stack tight" aria-label="The table">
          <h2>The table</h2>
          <TableSketch drawing={brief.drawing} />
          <TableSize size={scenario.size} onChange={(size) => onChange(withSize(scenario, size))} />
          <Weather {...editing} />
          <Pieces {...editing} />
        </section>
        <Objectives {...editing} brief={brief} />
        <section class="panel stack" aria-label="Beginning and end">
          <h2>Beginning and end</h2>
          <RoundLimitField
            value={scenario.roundLimit}
            onChange={(roundLimit) => onChange({ ...scenario, roundLimit })}
          />
          <VictoryFields {...editing} />
        </section>
      </div>
    </div>
  );
}
