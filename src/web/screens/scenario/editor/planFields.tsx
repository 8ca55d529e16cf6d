/** The fields for a scenario's plan. They are the same before a game and during it. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { zoneAlong } from '../../../../game/scenario/data.ts';
import type { ArrivalData, RoleData } from '../../../../game/scenario/schemas.ts';
import { SCENARIO_LIMITS, USUAL_VICTORY } from '../../../../game/scenario/state.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { sideStyle } from '../../../kit/display/color.ts';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { StepperField, TextField } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { TextArea } from '../../../kit/forms/TextArea.tsx';
import { WholeField } from '../../../kit/forms/WholeField.tsx';
import { nameProblem } from '../../../parts/roster/names.ts';
import { type Brief, rolesOf } from '../brief/brief.ts';
import { arrivalText } from '../brief/wording.ts';
import { EdgeField, type EntryProps, EntryRow, EntrySheet, entryAt } from './controls.tsx';
import { type Editing, excessProblem, optionalLineProblem, orNothing, withEdge } from './editing.ts';
import { ZoneSheet } from './ZoneSheet.tsx';

export function TitleFields({ scenario, onChange }: Editing): JSX.Element {
  const { title = '', summary } = scenario;
  return (
    <>
      <TextField
        label="Title"
        value={title}
        problem={nameProblem(title)}
        onInput={(text) => onChange({ ...scenario, title: text })}
      />
      <TextField
        label="In one line"
        capitalize="none"
        value={summary ?? ''}
        problem={optionalLineProblem(summary, 'summary', SCENARIO_LIMITS.summary)}
        onInput={(text) => onChange({ ...scenario, summary: orNothing(text) })}
      />
    </>
  );
}

export function VictoryFields({ scenario, onChange }: Editing): JSX.Element {
  const victory = { ...USUAL_VICTORY, ...scenario.victory };
  return (
    <>
      <WholeField
        label="A score that wins at once"
        optional
        min={1}
        max={LIMITS.victoryPoints}
        value={victory.points ?? undefined}
        onChange={(points) => onChange({ ...scenario, victory: { ...victory, points } })}
      />
      <Toggle
        label="The last side on the table wins"
        hint="Otherwise the score then decides."
        on={victory.lastSide}
        onChange={(lastSide) => onChange({ ...scenario, victory: { ...victory, lastSide } })}
      />
      <Toggle
        label="Deploy before round 1"
        hint="Otherwise units enter with their first move."
        on={scenario.deploys ?? false}
        onChange={(deploys) => onChange({ ...scenario, deploys })}
      />
    </>
  );
}

function ArrivalSheet(sheet: EntryProps<ArrivalData>): JSX.Element {
  const [arrival, setArrival] = useState(sheet.entry);
  const problem = nameProblem(arrival.name);
  return (
    <EntrySheet {...sheet} noun="an arrival" edited={arrival} problem={problem !== undefined}>
      <TextField
        label="Who arrives"
        value={arrival.name}
        problem={problem}
        onInput={(name) => setArrival({ ...arrival, name })}
      />
      <StepperField
        label="Round"
        value={arrival.round}
        min={1}
        max={LIMITS.roundLimit}
        onChange={(round) => setArrival({ ...arrival, round })}
      />
      <EdgeField
        label="From"
        none="home"
        value={arrival.edge}
        onChange={(edge) => setArrival({ ...arrival, edge })}
      />
    </EntrySheet>
  );
}

interface RoleFieldsProps extends Editing {
  brief: Brief;
  index: number;
  /** Its briefing is not for this device's eyes. */
  sealed?: boolean;
}

/** One side's part: its name, briefing, home edge, zones and arrivals. */
export function RoleFields({
  scenario,
  onChange,
  brief,
  index,
  sealed,
}: RoleFieldsProps): JSX.Element | null {
  const [opened, open] = useState<{ zone?: number; arrival?: number }>({});
  const roles = rolesOf(scenario);
  const [role, side] = [roles[index], brief.sides[index]];
  if (!role || !side) return null;
  const { name, briefing = '', edge, zones = [] } = role;
  const { arrivals = [], size } = scenario;
  const set = (change: Partial<RoleData>): void =>
    onChange({ ...scenario, sides: roles.with(index, { ...role, ...change }) });
  const close = (): void => open({});
  return (
    <section class="panel sided stack" style={sideStyle(side)} aria-label={`Side ${index + 1}`}>
      <TextField
        label={side.name === name ? `Side ${index + 1}` : `The part of ${side.name}`}
        value={name}
        problem={nameProblem(name)}
        onInput={(text) => set({ name: text })}
      />
      {sealed ? (
        <p class="hint">Its briefing is shown only to that side.</p>
      ) : (
        <TextArea
          label="Briefing, for this side"
          value={briefing}
          problem={excessProblem(briefing, SCENARIO_LIMITS.briefing)}
          onInput={(text) => set({ briefing: text })}
        />
      )}
      <EdgeField
        label="Home edge"
        none="none"
        value={edge}
        onChange={(to) => set(withEdge(role, size, to))}
      />
      <Toggle
        label="Starts hull down"
        hint="Each 'Mech and vehicle, until it first moves."
        on={role.hullDown ?? false}
        onChange={(on) => set({ hullDown: on || undefined })}
      />
      <div class="menu">
        {zones.map(({ width, depth }, zone) => (
          <EntryRow key={`zone ${zone}`} onOpen={() => open({ zone })}>
            <TwoLines title="Deployment zone" hint={`${width}" by ${depth}"`} />
          </EntryRow>
        ))}
        {arrivals.map(
          (each, arrival) =>
            each.side === index && (
              <EntryRow key={`arrival ${arrival}`} onOpen={() => open({ arrival })}>
                <TwoLines title="Arrival" hint={arrivalText(each)} />
              </EntryRow>
            ),
        )}
      </div>
      <div class="choices">
        <Button
          icon="plus"
          disabled={zones.length >= SCENARIO_LIMITS.zones}
          onClick={() => open({ zone: zones.length })}
        >
          Add a zone
        </Button>
        <Button
          icon="plus"
          disabled={arrivals.length >= SCENARIO_LIMITS.arrivals}
          onClick={() => open({ arrival: arrivals.length })}
        >
          Add an arrival
        </Button>
      </div>
      {opened.zone !== undefined && (
        <ZoneSheet
          {...entryAt(zones, opened.zone, zoneAlong(size, edge ?? 'south'), (list) => set({ zones: list }))}
          drawing={brief.drawing}
          side={side}
          onClose={close}
        />
      )}
      {opened.arrival !== undefined && (
        <ArrivalSheet
          {...entryAt(arrivals, opened.arrival, { side: index, round: 3, name: 'Reinforcements' }, (list) =>
            onChange({ ...scenario, sides: roles, arrivals: list }),
          )}
          onClose={close}
        />
      )}
    </section>
  );
}
