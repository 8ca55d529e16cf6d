import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayPlay } from '../../../game/engine/rights.ts';
import { isAlight } from '../../../game/field/field.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { useSession } from '../../link/context.ts';
import { PieceRow } from '../../parts/field/PieceRow.tsx';
import { allPieces } from '../../parts/field/selectors.ts';
import { Score } from '../../parts/score/Score.tsx';
import { MarkedList, MarkInFire, unitsInFireOf } from './fire/marked.tsx';
import { PieceSheet } from './pieces/PieceSheet.tsx';
import { WindLine } from './Weather.tsx';

/** For the Turn screen: the score, the objectives and whatever burns, each a tap from being dealt with. */
export function FieldSummary(): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  const [pieceId, open] = useState<string>();
  const { fire } = view.settings;
  const pieces = allPieces(view).filter((piece) => piece.objective || (fire && isAlight(piece)));
  // In the End Phase the score stands beside its questions.
  const isScoredAbove = view.phase === 'end' && Boolean(view.scenario?.objectives.length);
  if (pieces.length === 0 && !view.scored && !view.scenario) return null;
  return (
    <section class="panel stack tight" aria-label="The field">
      {!isScoredAbove && <Score detail="scored" />}
      {fire && pieces.some(isAlight) && (
        <div class="row field-wind">
          <WindLine />
        </div>
      )}
      <div class="menu">
        {pieces.map((piece) => (
          <PieceRow key={piece.id} piece={piece} onPick={mayPlay(who) ? () => open(piece.id) : undefined} />
        ))}
      </div>
      {fire && view.phase !== 'end' && (
        <>
          <MarkedList entries={unitsInFireOf(view)} />
          <MarkInFire />
        </>
      )}
      {view.scenario && (
        <nav class="choices" aria-label="The scenario">
          <LinkButton href={session.path('field/briefing')}>Briefing</LinkButton>
          {view.scenario.objectives.length > 0 && (
            <LinkButton href={session.path('field/score')}>Score</LinkButton>
          )}
        </nav>
      )}
      {pieceId && <PieceSheet pieceId={pieceId} onClose={() => open(undefined)} />}
    </section>
  );
}
