import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { factorName, groundOf, isObjective } from '../../../../game/field/ground.ts';
import type { Scenario } from '../../../../game/scenario/schemas.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { TextField } from '../../../kit/forms/fields.tsx';
import { Fold, Toggle } from '../../../kit/forms/picks.tsx';
import { WholeField } from '../../../kit/forms/WholeField.tsx';
import { TerrainKeys } from '../../../parts/field/TerrainKeys.tsx';
import { groundText } from '../../../parts/field/wording.ts';
import { briefOfScenario } from '../brief/brief.ts';
import { type EntryProps, EntryRow, EntrySheet, entryAt, PlaceField, SideField } from './controls.tsx';
import { type Editing, optionalLineProblem, orNothing, withoutPiece } from './editing.ts';

type Piece = Scenario['pieces'][number];

function PieceSheet({
  scenario,
  index,
  ...sheet
}: EntryProps<Piece> & { scenario: Scenario; index: number }): JSX.Element {
  const [piece, setPiece] = useState(sheet.entry);
  const set = (change: Partial<Piece>): void => setPiece({ ...piece, ...change });
  const { sides, drawing } = briefOfScenario({
    ...scenario,
    pieces: scenario.pieces.toSpliced(index, 1, piece),
  });
  const { terrain, label, tf } = piece;
  const labelProblem = optionalLineProblem(label, 'label', LIMITS.labelLength);
  const hasFieldProblem = labelProblem !== undefined || Number.isNaN(tf);
  return (
    <EntrySheet {...sheet} noun="a piece" edited={piece} problem={hasFieldProblem}>
      <TextField
        label="Label"
        placeholder={drawing.pieces[index]?.label}
        value={label ?? ''}
        problem={labelProblem}
        onInput={(text) => set({ label: orNothing(text) })}
      />
      <Fold title="Terrain" note={terrain ? groundText(groundOf({ terrain })) : 'None, so it cannot burn'}>
        <TerrainKeys value={terrain} onPick={(to) => set({ terrain: to, tf: undefined })} />
        {terrain && (
          <Button onClick={() => set({ terrain: null, tf: undefined, objective: true })}>None</Button>
        )}
      </Fold>
      {groundOf({ terrain }).tf !== null && (
        <WholeField
          key={terrain}
          label={factorName(terrain)}
          min={1}
          max={LIMITS.factor}
          value={groundOf(piece).tf ?? undefined}
          onChange={(to) => set({ tf: to })}
        />
      )}
      {terrain && (
        <Toggle
          label="It is an objective"
          hint="Shown on every phone and the TV."
          on={isObjective(piece)}
          onChange={(on) => set({ objective: on, ...(!on && { side: null }) })}
        />
      )}
      {isObjective(piece) && (
        <SideField
          label="Owner"
          sides={sides}
          none="Nobody"
          value={piece.side}
          onChange={(side) => set({ side })}
        />
      )}
      <PlaceField
        label="Tap where it is"
        drawing={drawing}
        id={drawing.pieces[index]?.id ?? ''}
        value={piece.at}
        onChange={(at) => set({ at })}
      />
    </EntrySheet>
  );
}

/** The terrain that matters, and whatever is to be destroyed or protected. */
export function Pieces({ scenario, onChange }: Editing): JSX.Element {
  const [opened, open] = useState<{ index: number; blank: Piece }>();
  const { pieces } = briefOfScenario(scenario).drawing;
  const add = (terrain: Piece['terrain']): void => open({ index: pieces.length, blank: { terrain } });
  return (
    <>
      <div class="menu">
        {pieces.map((piece, index) => (
          <EntryRow key={piece.id} onOpen={() => open({ index, blank: { terrain: piece.terrain } })}>
            <TwoLines
              title={<bdi>{piece.label}</bdi>}
              hint={[groundText(piece), !piece.at && 'not on the sketch'].filter(Boolean).join(' · ')}
            />
          </EntryRow>
        ))}
      </div>
      {pieces.length < LIMITS.pieces && (
        <div class="choices">
          <Button icon="plus" onClick={() => add(null)}>
            Add a target
          </Button>
          <Button icon="plus" onClick={() => add('lightWoods')}>
            Add terrain
          </Button>
        </div>
      )}
      {opened && (
        <PieceSheet
          {...entryAt(scenario.pieces, opened.index, opened.blank, (list) =>
            onChange({ ...scenario, pieces: list }),
          )}
          {...(opened.index < pieces.length && {
            onRemove: () => onChange(withoutPiece(scenario, opened.index)),
          })}
          scenario={scenario}
          index={opened.index}
          onClose={() => open(undefined)}
        />
      )}
    </>
  );
}
