import type { JSX } from 'preact';
import {
  cardBonusOf,
  type HeldToken,
  tokenBonusOf,
  tokensOf,
} from '../../../../game/abilities/initiative.ts';
import { sideOf } from '../../../../game/engine/lookup.ts';
import { mayHaveField } from '../../../../game/networks/networks.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { unitLabel } from '../../../../game/units/unit.ts';
import { INITIATIVE_TOKENS } from '../../../../rules/force/initiative.ts';
import { part, signed, sum } from '../../../../rules/working.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Chips, Fold } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { maySend } from '../../../link/rights.ts';
import { SideTag } from '../../../parts/roster/marks.tsx';
import '../../../parts/dice/working.css';

function Holders({ tokens }: { tokens: readonly HeldToken[] }): JSX.Element | null {
  const session = useSession();
  const open = tokens.filter(({ candidates }) => candidates.length > 1);
  if (open.length === 0) return null;
  return (
    <Fold title="Who holds the tokens">
      <p class="hint">They stay there once the side has rolled.</p>
      {open.map(({ token, holder, candidates }) => (
        <Choice
          key={token}
          label={INITIATIVE_TOKENS.rows[token].label}
          options={candidates.map((unit) => ({ value: unit.id, label: unitLabel(unit) }))}
          value={
            session.outbox.pending('placeToken').findLast((sent) => sent.token === token)?.unitId ??
            holder?.id ??
            null
          }
          onChange={(unitId) => session.send({ type: 'placeToken', token, unitId })}
        />
      ))}
    </Fold>
  );
}

function Jamming({ tokens }: { tokens: readonly HeldToken[] }): JSX.Element {
  const session = useSession();
  const { view, outbox } = session;
  const working = tokens.filter((held) => tokenBonusOf(view, { ...held, jammed: false }).length > 0);
  const holders = new Map(working.flatMap(({ holder, jammed }) => (holder ? [[holder, jammed]] : [])));
  const chips = [...holders].map(([holder, jammed]) => ({
    label: unitLabel(holder),
    on: outbox.pending('jamToken').findLast(({ unitId }) => unitId === holder.id)?.jammed ?? jammed,
    onChange: (on: boolean) =>
      session.send({ type: 'jamToken', round: view.round, unitId: holder.id, jammed: on }),
  }));
  return <Chips label="In an enemy ECM field now" chips={chips} />;
}

/** What each side that rolls adds to its dice, and why. It is folded to a line, so that the dice stay in sight. */
export function InitiativeBonuses(): JSX.Element | null {
  const session = useSession();
  const { view, who, seating } = session;
  const mine = myPlayerIds(session);
  const sides = (view.initiative?.rolling ?? [])
    .map((sideId) => sideOf(view, sideId))
    .map((side) => ({
      side,
      parts: cardBonusOf(view, side),
      tokens: view.settings.initiativeBonuses ? tokensOf(view, side) : [],
    }))
    .filter(({ parts, tokens }) => parts.length + tokens.length > 0)
    .map(({ side, parts, tokens }) => ({
      side,
      tokens,
      bonus: sum(side.initiativeBonus !== 0 && part('Side', side.initiativeBonus), ...parts),
    }));
  if (sides.length === 0) return null;
  // Somebody has to answer for a side that has no phone.
  const answersFor = ({ id, players }: SideView): boolean =>
    maySend(who, 'jamToken', { sideId: id }) &&
    (players.some((player) => mine.includes(player.id)) ||
      !players.some((player) => seating.takenIds.includes(player.id)));
  const mayBeJammed = (side: SideView): boolean =>
    answersFor(side) && view.sides.some((other) => other !== side && mayHaveField(view, other));
  const note = [
    ...sides.map(({ side, bonus }) => `${side.name} adds ${bonus.total}`),
    ...(sides.some(({ side, tokens }) => tokens.length > 0 && mayBeJammed(side)) ? ['In enemy ECM?'] : []),
  ];
  return (
    <Fold title="Initiative bonuses" note={note.join(' · ')}>
      {sides.map(({ side, bonus, tokens }) => {
        const idle = tokens.filter((held) => tokenBonusOf(view, held).length === 0);
        const terms = [
          ...bonus.parts,
          ...idle.map(({ token }) => ({ ...INITIATIVE_TOKENS.rows[token], value: 0 })),
        ];
        return (
          <div key={side.id} class="stack tight">
            <div class="row">
              <p>
                <SideTag side={side} /> adds <b>{bonus.total}</b>
              </p>
              <ul class="working-parts grow">
                {terms.map(({ label, value }) => (
                  <li key={label}>
                    {label} <b>{value === 0 ? 'lost' : signed(value)}</b>
                  </li>
                ))}
              </ul>
            </div>
            {mayBeJammed(side) && <Jamming tokens={tokens} />}
            {answersFor(side) && <Holders tokens={tokens} />}
          </div>
        );
      })}
    </Fold>
  );
}
