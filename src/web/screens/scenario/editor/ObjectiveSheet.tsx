import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../common/words.ts';
import { flawInObjective, isAboutPieces } from '../../../../game/scenario/data.ts';
import type { ObjectiveData } from '../../../../game/scenario/schemas.ts';
import { OBJECTIVE_KINDS, type ObjectiveKind, SCENARIO_LIMITS } from '../../../../game/scenario/state.ts';
import { KIND_WORDS, nameOf } from '../../../../game/scenario/wording.ts';
import { Choice, FieldGroup, TextField } from '../../../kit/forms/fields.tsx';
import { Chips, Fold, listChips, Toggle } from '../../../kit/forms/picks.tsx';
import { TextArea } from '../../../kit/forms/TextArea.tsx';
import { WholeField } from '../../../kit/forms/WholeField.tsx';
import { ObjectiveLines } from '../brief/Briefing.tsx';
import { type Brief, labelsOf } from '../brief/brief.ts';
import { EdgeField, type EntryProps, EntrySheet, PlaceField, SideField } from './controls.tsx';
import { excessProblem, optionalLineProblem, orNothing } from './editing.ts';

export const NEW_OBJECTIVE: ObjectiveData = { kind: 'hold', points: 1 };

const PLACES: readonly ObjectiveKind[] = ['hold', 'carry', 'scan'];
const MARKER_ID = 'edited';

interface TermsProps {
  brief: Brief;
  objective: ObjectiveData;
  set: (change: Partial<ObjectiveData>) => void;
}

/** What only one kind of objective has. `fixed` keeps what a game's answers rest on. */
function KindFields({ brief, objective, set, fixed }: TermsProps & { fixed: boolean }): JSX.Element | null {
  const { kind, pieces = [], drawOne = false, atEnd = false, value = 'type', edge } = objective;
  const labels = labelsOf(brief);
  if (isAboutPieces(kind)) {
    if (labels.length === 0)
      return <p class="hint">There is nothing on the table to {kind}, so add a piece first.</p>;
    return (
      <>
        <Chips
          label={`What to ${kind}`}
          chips={listChips(
            [...labels.keys()],
            pieces,
            (list) => set({ pieces: list }),
            (piece) => labels[piece] ?? '',
          )}
        />
        <Toggle
          label="Only one counts"
          hint="The app draws it by lot."
          on={drawOne}
          onChange={(on) => set({ drawOne: on || undefined })}
        />
      </>
    );
  }
  if (kind === 'hold')
    return (
      <Toggle
        label="Only at the end"
        hint="Otherwise it scores in every End Phase."
        on={atEnd}
        onChange={(on) => set({ atEnd: on || undefined, winsAt: undefined })}
      />
    );
  if (kind === 'leave')
    return (
      <EdgeField
        label="By which edge"
        none="any"
        value={edge}
        onChange={(to) => set({ edge: to ?? undefined })}
      />
    );
  if (kind !== 'kills' || fixed) return null;
  const values = [
    { value: 'type', label: 'By unit type' },
    { value: 'points', label: 'By PV' },
  ] as const;
  return (
    <Choice
      label="What a kill is worth"
      options={values}
      value={value}
      onChange={(to) => set({ value: to })}
    />
  );
}

function Marker({
  brief: { drawing },
  objective,
  set,
  placedAt,
}: TermsProps & { placedAt: ObjectiveData['at'] }): JSX.Element {
  const { at } = objective;
  const others = drawing.markers.filter(
    (marker) => marker.at.x !== placedAt?.x || marker.at.y !== placedAt.y,
  );
  const markers = at ? [...others, { id: MARKER_ID, label: nameOf(objective), at, side: undefined }] : others;
  return (
    <Fold title="Marker" note={at ? 'On the sketch' : 'Optional'}>
      <PlaceField
        label="Tap where it is"
        drawing={{ ...drawing, markers }}
        id={MARKER_ID}
        value={at}
        onChange={(to) => set({ at: to ?? undefined })}
      />
    </Fold>
  );
}

interface ObjectiveSheetProps extends EntryProps<ObjectiveData> {
  brief: Brief;
  /** It is in a game already, so it keeps its kind and whose secret it is. */
  fixed?: boolean;
}

export function ObjectiveSheet({ brief, fixed = false, ...sheet }: ObjectiveSheetProps): JSX.Element {
  const [objective, setObjective] = useState(sheet.entry);
  const { kind, name, note, points, side, secret = false, most, winsAt, atEnd } = objective;
  const set = (change: Partial<ObjectiveData>): void => setObjective({ ...objective, ...change });
  const nameProblem = optionalLineProblem(name, 'name', SCENARIO_LIMITS.objectiveName);
  const noteProblem = excessProblem(note, SCENARIO_LIMITS.objectiveNote);
  const hasFieldProblem = Boolean(nameProblem ?? noteProblem) || [points, most, winsAt].some(Number.isNaN);
  const flaw = flawInObjective(objective, side, objective.pieces);
  const amount = { optional: true, min: 1, max: SCENARIO_LIMITS.count };
  return (
    <EntrySheet
      {...sheet}
      noun="a way to score"
      edited={objective}
      problem={hasFieldProblem || (flaw && `${capitalised(flaw)}.`)}
    >
      {!fixed && (
        <Choice
          label="Kind"
          options={OBJECTIVE_KINDS.map((value) => ({ value, label: KIND_WORDS[value].label }))}
          value={kind}
          onChange={(to) => setObjective({ kind: to, name, note, points, side, secret: objective.secret })}
        />
      )}
      <TextField
        label="What it is about"
        capitalize="none"
        placeholder={KIND_WORDS[kind].usualName}
        value={name ?? ''}
        problem={nameProblem}
        onInput={(text) => set({ name: orNothing(text) })}
      />
      {!(fixed && secret) && (
        <SideField
          label="Who can score it"
          sides={brief.sides}
          none="Every side"
          value={side}
          onChange={(to) => set({ side: to ?? undefined, ...(to === null && { secret: undefined }) })}
        />
      )}
      {!fixed && typeof side === 'number' && (
        <Toggle
          label="Secret"
          hint="Only that side and the host see it."
          on={secret}
          onChange={(on) => set({ secret: on || undefined })}
        />
      )}
      <KindFields brief={brief} objective={objective} set={set} fixed={fixed} />
      <WholeField
        label={kind === 'kills' ? 'Multiply by' : 'Victory points'}
        min={0}
        max={SCENARIO_LIMITS.points}
        value={points}
        onChange={(to = 0) => set({ points: to })}
      />
      {PLACES.includes(kind) && !secret && (
        <Marker brief={brief} objective={objective} set={set} placedAt={sheet.entry.at} />
      )}
      <Fold title="Limits and a note">
        <WholeField
          label="The most that count"
          {...amount}
          value={most}
          onChange={(to) => set({ most: to })}
        />
        {kind !== 'protect' && !atEnd && (
          <WholeField
            label="Wins the battle at"
            {...amount}
            value={winsAt}
            onChange={(to) => set({ winsAt: to })}
          />
        )}
        <TextArea
          label="What else the table must know"
          rows={2}
          value={note ?? ''}
          problem={noteProblem}
          onInput={(text) => set({ note: orNothing(text) })}
        />
      </Fold>
      {!hasFieldProblem && (
        <FieldGroup label="In the briefing">
          <ObjectiveLines brief={brief} objective={objective} opened />
        </FieldGroup>
      )}
    </EntrySheet>
  );
}
