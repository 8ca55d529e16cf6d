import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayEdit, mayPlay } from '../../../game/engine/rights.ts';
import type { FieldPiece } from '../../../game/field/field.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { Fold } from '../../kit/forms/picks.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { Subheading } from '../../kit/layout/Page.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { PieceRow } from '../../parts/field/PieceRow.tsx';
import { allPieces } from '../../parts/field/selectors.ts';
import { Score } from '../../parts/score/Score.tsx';
import { isSketched, Sketch } from '../../parts/sketch/Sketch.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { GameBriefing } from '../scenario/play/GameBriefing.tsx';
import { ScoreKeeper } from '../scenario/play/ScoreKeeper.tsx';
import { ScoreScreen } from '../scenario/play/ScoreScreen.tsx';
import { TableChanges } from './endPhase/TableChanges.tsx';
import { FirePanel } from './fire/FirePanel.tsx';
import { SketchScreen } from './pictures/SketchScreen.tsx';
import { AddObjective, AddTerrain } from './pieces/addSheets.tsx';
import { PieceSheet } from './pieces/PieceSheet.tsx';
import { WeatherPanel } from './Weather.tsx';
import '../../parts/field/field.css';

import { Toggle } from '../../kit/forms/picks.tsx';
import { useSettings } from '../../parts/settings.tsx';

const ScenarioScreen = lazy(async () => (await import('../scenario/play/ScenarioScreen.tsx')).ScenarioScreen);

const SCREENS = [
  { segment: 'briefing', title: 'Briefing', Screen: GameBriefing },
  { segment: 'score', title: 'Score', Screen: ScoreScreen },
  { segment: 'scenario', title: 'Scenario', Screen: ScenarioScreen },
  { segment: 'sketch', title: 'Sketch of the table', Screen: SketchScreen },
];

interface PiecesProps {
  title: string;
  pieces: readonly FieldPiece[];
  /** The text to show while the list is empty. */
  empty: string;
  onOpen: ((pieceId: string) => void) | undefined;
  add: { label: string; open: () => void } | false;
}

function Pieces({ title, pieces, empty, onOpen, add }: PiecesProps): JSX.Element | null {
  if (pieces.length === 0 && !add) return null;
  return (
    <section class="panel stack tight" aria-label={title}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        {add && (
          <Button icon="plus" label={add.label} onClick={add.open}>
            Add
          </Button>
        )}
      </div>
      {pieces.length === 0 ? (
        <p class="hint">{empty}</p>
      ) : (
        <div class="menu">
          {pieces.map((piece) => (
            <PieceRow key={piece.id} piece={piece} onPick={onOpen && (() => onOpen(piece.id))} />
          ))}
        </div>
      )}
    </section>
  );
}

function Notes(): JSX.Element | null {
  const { field, settings } = useSession().view;
  if (field.notes === '') return null;
  return (
    <section class="panel stack tight" aria-label="Scenario notes">
      <h2>Scenario</h2>
      <p class="field-notes" dir="auto">
        {field.notes}
      </p>
      {settings.roundLimit !== null && <p class="hint">The game ends after round {settings.roundLimit}.</p>}
    </section>
  );
}

function Overview(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { fire } = view.settings;
  const [sheet, open] = useState<'terrain' | 'objective' | { pieceId: string }>();
  const close = (): void => open(undefined);
  const playing = mayPlay(who) && view.phase !== 'over';
  const onOpen = (pieceId: string): void => open({ pieceId });
  const pieces = allPieces(view);
  return (
    <div class="columns">
      {fire && (
        <div class="stack">
          <TableChanges />
          <WeatherPanel />
          <FirePanel onOpen={onOpen} />
        </div>
      )}
      <div class="stack">
        {!fire && maySend(who, 'setSettings') && (
          <div class="panel">
            <FireSwitch />
          </div>
        )}
        {isSketched(view) && <Sketch />}
        {view.scenario ? (
          <nav class="panel menu" aria-label="The scenario">
            <MenuItem
              icon="log"
              title="Briefing"
              hint={view.scenario.plan?.title}
              to={session.path('field/briefing')}
            />
            {view.scenario.objectives.length > 0 && (
              <MenuItem
                icon="chart"
                title="Score"
                hint="Its parts, and the table's answers"
                to={session.path('field/score')}
              />
            )}
          </nav>
        ) : (
          <Notes />
        )}
        <Pieces
          title="Objectives"
          empty="Something to destroy or defend, with a CF."
          pieces={pieces.filter(({ objective }) => objective)}
          onOpen={playing ? onOpen : undefined}
          add={playing && mayEdit(who) && { label: 'Add an objective', open: () => open('objective') }}
        />
        {view.scored && (
          <div class="panel">
            <Score detail="scored" />
          </div>
        )}
        {maySend(who, 'setVictoryPoints') && (
          <Fold title="Give victory points">
            <ScoreKeeper />
          </Fold>
        )}
        <Pieces
          title="Terrain"
          empty="Add a piece only when it is shot at or set alight."
          pieces={pieces.filter((piece) => !piece.objective && !(fire && piece.fire))}
          onOpen={playing ? onOpen : undefined}
          add={playing && { label: 'Add terrain', open: () => open('terrain') }}
        />
        <div class="panel menu">
          <MenuItem
            icon="flag"
            title="Scenario"
            hint="Pick, edit, save or share one"
            to={session.path('field/scenario')}
          />
          <MenuItem
            icon="edit"
            title="Sketch of the table"
            hint="Optional: place pieces by a tap"
            to={session.path('field/sketch')}
          />
          <MenuItem icon="rules" title="Rules for fire and terrain" to={session.path('rules/fire')} />
          {fire && (
            <div class="menu-item">
              <FireSwitch />
            </div>
          )}
        </div>
      </div>
      {sheet === 'terrain' && <AddTerrain onClose={close} />}
      {sheet === 'objective' && <AddObjective onClose={close} />}
      {typeof sheet === 'object' && <PieceSheet pieceId={sheet.pieceId} onClose={close} />}
    </div>
  );
}

/** What is on the table besides units. */
export function FieldTab({ route }: RouteProps): JSX.Element {
  const session = useSession();
  const screen = SCREENS.find(({ segment }) => segment === route[0]);
  if (!screen) return <Overview />;
  return (
    <>
      <Subheading title={screen.title} parent={session.path('field')} />
      <screen.Screen />
    </>
  );
}

function FireSwitch(): JSX.Element {
  const { who } = useSession();
  const [{ fire }, set] = useSettings();
  return (
    <Toggle
      label="Fire, smoke and wind"
      hint="Optional rules. The app does the bookkeeping."
      on={fire}
      disabled={!maySend(who, 'setSettings')}
      onChange={(on) => set({ fire: on })}
    />
  );
}
