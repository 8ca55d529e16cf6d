import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayPlay } from '../../../../game/engine/rights.ts';
import { type FieldPiece, type Flames, isAlight } from '../../../../game/field/field.ts';
import { factorText } from '../../../../game/field/ground.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { useSession } from '../../../link/context.ts';
import { allPieces } from '../../../parts/field/selectors.ts';
import { CloudSheet, SmokeRound } from '../../../parts/field/smokeSheets.tsx';
import { densityText, forecastText, groundText, smokeText } from '../../../parts/field/wording.ts';
import { FireFigure } from '../pictures/FireFigure.tsx';
import { IgniteSheet } from './IgniteSheet.tsx';
import { crewsOf, MarkedList, MarkInFire, unitsInFireOf } from './marked.tsx';

function FireCard({ piece, fire }: { piece: FieldPiece; fire: Flames }): JSX.Element {
  const { view } = useSession();
  const forecast = forecastText(view, piece);
  const facts = [
    groundText(piece),
    piece.tf && factorText(piece),
    fire.inferno && isAlight(piece) && 'inferno',
  ];
  return (
    <>
      <span class="two-lines">
        <bdi class="piece-name">{piece.label}</bdi>{' '}
        <span class="hint">{facts.filter(Boolean).join(' · ')}</span> <strong>{forecast?.burning}</strong>{' '}
        <span class="hint">
          {smokeText(piece)}. {forecast?.smoke}
        </span>
      </span>
      <FireFigure fire={fire} wind={view.field.wind} />
    </>
  );
}

/** Every fire and cloud, and the ways to start one. */
export function FirePanel({ onOpen }: { onOpen: (pieceId: string) => void }): JSX.Element {
  const { view, who } = useSession();
  const [sheet, open] = useState<'ignite' | 'smoke' | { cloudId: string }>();
  const close = (): void => open(undefined);
  const fires = allPieces(view).flatMap((piece) => (piece.fire ? { piece, fire: piece.fire } : []));
  const clouds = Object.values(view.field.clouds);
  const disabled = !mayPlay(who) || view.phase === 'over';
  return (
    <section class="panel stack" aria-label="Fires">
      <h2>Fire and smoke</h2>
      {!disabled && (
        <div class="choices">
          <Button icon="field" onClick={() => open('ignite')}>
            Light a fire
          </Button>
          <Button onClick={() => open('smoke')}>Smoke round</Button>
          <MarkInFire />
        </div>
      )}
      {fires.length + clouds.length === 0 ? (
        <p class="muted">Nothing is burning.</p>
      ) : (
        <div class="menu">
          {fires.map((each) => (
            <button
              key={each.piece.id}
              type="button"
              class="fire-card"
              disabled={disabled}
              onClick={() => onOpen(each.piece.id)}
            >
              <FireCard {...each} />
            </button>
          ))}
          {clouds.map((cloud) => (
            <button
              key={cloud.id}
              type="button"
              class="piece-row"
              disabled={disabled}
              onClick={() => open({ cloudId: cloud.id })}
            >
              <TwoLines title={cloud.label} hint={`${densityText(cloud)}, from a smoke round`} />
            </button>
          ))}
        </div>
      )}
      <MarkedList entries={[...crewsOf(view), ...unitsInFireOf(view)]} />
      {sheet === 'ignite' && <IgniteSheet onClose={close} />}
      {sheet === 'smoke' && <SmokeRound onClose={close} />}
      {typeof sheet === 'object' && <CloudSheet cloudId={sheet.cloudId} onClose={close} />}
    </section>
  );
}
