import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, figure, list } from '../../../common/words.ts';
import type { SideView } from '../../../game/roster/view.ts';
import { checkFormat } from '../../../rules/format/check.ts';
import { type ForceFormat, formatName } from '../../../rules/format/format.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { useFinishIfAccepted, useSession } from '../../link/context.ts';
import { seesSecretsOf } from '../../link/mine.ts';
import { maySend } from '../../link/rights.ts';
import { SideTag } from '../roster/marks.tsx';
import { Breaches, PointsBar, Unchecked } from './FormatBar.tsx';
import { FormatSheet } from './FormatSheet.tsx';
import { type Balance, balanceOf, cardsOf, onPaper, reservePoints } from './standing.ts';

function GameFormatSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { format } = useSession().view.settings;
  const finish = useFinishIfAccepted(onClose);
  return (
    <FormatSheet
      forGame
      format={format}
      onSave={(chosen) => finish({ type: 'setSettings', format: chosen })}
      onClose={onClose}
    />
  );
}

function Side({ side, format }: { side: SideView; format: ForceFormat }): JSX.Element {
  const { view } = useSession();
  const check = checkFormat(format.perPlayer ? {} : format, cardsOf(view, side.players), true);
  const inReserve = reservePoints(view, side);
  const paper = onPaper(side).map(({ name }) => name);
  return (
    <div class="stack tight">
      <PointsBar check={check} label={<SideTag side={side} />} />
      <Breaches breaches={check.breaches} />
      {format.perPlayer &&
        side.players.map((player) => {
          const own = checkFormat(format, cardsOf(view, [player]), true);
          return (
            <div key={player.id} class="stack tight">
              <PointsBar check={own} label={<bdi>{player.name}</bdi>} />
              <Breaches breaches={own.breaches} />
            </div>
          );
        })}
      {inReserve > 0 && <p class="hint">That counts {figure(inReserve)} in reserve.</p>}
      {paper.length > 0 && <p class="hint">On paper, and not counted: {list(paper)}.</p>}
    </div>
  );
}

function verdictOn(balance: Balance): string {
  if (balance.kind === 'uneven')
    return `Not even: ${balance.most.name} has ${count(balance.by, 'point')} more than ${balance.least.name}.`;
  return balance.kind === 'even'
    ? 'The sides are even: within 5% of each other.'
    : 'The sides are compared once everyone has cards.';
}

/** Each side's points against the game's format, and whether they are even. */
export function SidePoints(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { format } = view.settings;
  const [editing, setEditing] = useState(false);
  return (
    <section class="panel stack" aria-label="Points">
      <div class="row">
        <h2 class="grow">
          <bdi>{format ? `Format: ${formatName(format)}` : 'Points'}</bdi>
        </h2>
        {maySend(who, 'setSettings') && (
          <Button onClick={() => setEditing(true)}>{format ? 'Change' : 'Set a format'}</Button>
        )}
      </div>
      {view.sides.map((side) => (
        <Side key={side.id} side={side} format={format ?? {}} />
      ))}
      <div>
        <p role="status">
          <strong>{verdictOn(balanceOf(view))}</strong>
        </p>
        {view.phase !== 'setup' && <p class="hint">Destroyed units are left out.</p>}
        {/* It is said whether or not there are any, which is itself a secret. */}
        {view.sides.some(({ id }) => !seesSecretsOf(session, id)) && (
          <p class="hint">Any reserves that are hidden from you are left out.</p>
        )}
        {format && <Unchecked format={format} />}
      </div>
      {editing && <GameFormatSheet onClose={() => setEditing(false)} />}
    </section>
  );
}
