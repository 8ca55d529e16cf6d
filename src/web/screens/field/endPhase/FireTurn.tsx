import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { mayPlay } from '../../../../game/engine/rights.ts';
import type { FieldPiece } from '../../../../game/field/field.ts';
import { engineField } from '../../../../game/field/fires.ts';
import { firesThatMaySpread } from '../../../../rules/fire/endPhase.ts';
import { FIRE_STEPS } from '../../../../rules/fire/field.ts';
import { SPREAD_ARC_DEGREES, WIND } from '../../../../rules/fire/weather.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { useSession } from '../../../link/context.ts';
import { changesDue, threatensUnits } from '../../../parts/field/selectors.ts';
import { stored } from '../../../platform/storage.ts';
import { crewsOf, MarkedList, MarkInFire, unitsInFireOf } from '../fire/marked.tsx';
import { FireRolls } from './FireRolls.tsx';
import { Spread } from './Spread.tsx';
import { TableChanges } from './TableChanges.tsx';
import '../../../parts/field/field.css';

function Item(props: { title: string; hint?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <li class="stack tight">
      <TwoLines title={props.title} hint={props.hint} />
      {props.children}
    </li>
  );
}

/** The steps of this End Phase that the table must answer for, in the rules' order. The app does the rest. */
function Questions({ sources }: { sources: readonly FieldPiece[] }): JSX.Element {
  const { view } = useSession();
  const { direction, force } = view.field.wind;
  const [crews, units] = [crewsOf(view), unitsInFireOf(view)];
  const exposed = units.length > 0 || threatensUnits(view);
  if (crews.length + sources.length === 0 && !exposed)
    return <p class="muted">The app burns the fires down, and lists the markers and smoke to move.</p>;
  const { firefighting, units: inFire, spread } = FIRE_STEPS.rows;
  return (
    <ol class="stack fire-questions">
      {crews.length > 0 && (
        <Item title={firefighting.label}>
          <MarkedList entries={crews} />
        </Item>
      )}
      {exposed && (
        <Item title={inFire.label} hint={units.length > 0 ? undefined : 'Did any unit move through fire?'}>
          <MarkedList entries={units} />
          <MarkInFire />
        </Item>
      )}
      {sources.length > 0 && (
        <Item
          title={spread.label}
          hint={`Tap anything that could burn within ${WIND.rows[force].jumpInches}", in the ${SPREAD_ARC_DEGREES}° to the ${direction}.`}
        >
          {sources.map((source) => (
            <Spread key={source.id} source={source} />
          ))}
        </Item>
      )}
    </ol>
  );
}

/** One player answers and rolls for the table: the host, or whoever has offered to in this game. */
function Working(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { field, round } = view;
  const offered = stored(`fireMarshal.${session.code}`, false);
  if (!who.host && !offered.value) {
    const mine = unitsInFireOf(view).filter(({ side }) =>
      side?.players.some(({ id }) => who.playerIds.includes(id)),
    );
    return (
      <>
        <p class="muted">One player works them out for the whole table.</p>
        <MarkedList entries={mine} />
        <div class="choices">
          <MarkInFire />
          <Button onClick={() => void offered.set(true)}>I'll do it</Button>
        </div>
      </>
    );
  }
  const sources = firesThatMaySpread(engineField(field), round).flatMap(({ id }) => field.pieces[id] ?? []);
  return (
    <>
      <Questions sources={sources} />
      <FireRolls />
    </>
  );
}

/** For the Turn screen: the End Phase's fire and smoke, and then what came of it. */
export function FireTurn(): JSX.Element {
  const { view, who } = useSession();
  const owed = view.end?.fireOwed;
  const news = view.phase === 'end' && (owed || changesDue(view).length > 0);
  // It appears above a long list of attackers, and must not go unseen.
  useEffect(() => void (news && scrollTo(0, 0)), [news, owed]);
  if (!owed) return <TableChanges />;
  return (
    <section class="panel sided stack fire-walk" aria-label="Fire and smoke">
      <h2 class="phase-title">Fire and smoke</h2>
      {mayPlay(who) ? <Working /> : <p class="muted">The players have still to work them out.</p>}
    </section>
  );
}
