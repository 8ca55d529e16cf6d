import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { engineField } from '../../../game/field/fires.ts';
import { mayPlay } from '../../../game/rights.ts';
import { firesThatMaySpread } from '../../../rules/fire/endPhase.ts';
import { FIRE_STEPS } from '../../../rules/fire/field.ts';
import { BURN_RATE } from '../../../rules/fire/fire.ts';
import { SPREAD_ARC_DEGREES, WIND } from '../../../rules/fire/weather.ts';
import { TwoLines } from '../../kit/TwoLines.tsx';
import { useSession } from '../../session/context.ts';
import { crewsOf, MarkedList, MarkInFire, unitsInFireOf } from '../fire/marked.tsx';
import { changesDue, threatensUnits } from '../selectors.ts';
import { FireRolls } from './FireRolls.tsx';
import { Spread } from './Spread.tsx';
import { TableChanges } from './TableChanges.tsx';
import '../field.css';

function Item(props: { title: string; hint?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div class="stack tight grow">
        <TwoLines title={props.title} hint={props.hint} />
        {props.children}
      </div>
    </li>
  );
}

/** The steps that have something to do in this End Phase, in the rules' order. */
function Walk(): JSX.Element {
  const { view } = useSession();
  const { field, settings } = view;
  const { direction, force } = field.wind;
  const { driftInches, jumpInches } = WIND.rows[force];
  const engine = engineField(field);
  const sources = firesThatMaySpread(engine, view.round).flatMap(({ id }) => field.pieces[id] ?? []);
  const [crews, units] = [crewsOf(view), unitsInFireOf(view)];
  const smoke = [
    settings.rules.dissipationRolls !== 'off' && 'may clear',
    driftInches > 0 && `drifts ${driftInches}" ${direction}`,
  ].filter(Boolean);
  const smoking = engine.clouds.length > 0 || engine.fires.some((fire) => fire.smoke);
  const { firefighting, units: inFire, spread, burning } = FIRE_STEPS.rows;
  return (
    <ol class="stack checklist">
      {crews.length > 0 && (
        <Item title={firefighting.label}>
          <MarkedList entries={crews} />
        </Item>
      )}
      {(units.length > 0 || threatensUnits(view)) && (
        <Item title={inFire.label} hint={units.length > 0 ? undefined : 'None is marked.'}>
          <MarkedList entries={units} />
          <MarkInFire />
        </Item>
      )}
      {smoking && smoke.length > 0 && <Item title="Smoke" hint={`It ${smoke.join(', and ')}.`} />}
      {sources.length > 0 && (
        <Item
          title={spread.label}
          hint={`What could burn within ${jumpInches}", in the ${SPREAD_ARC_DEGREES}° to the ${direction}?`}
        >
          {sources.map((source) => (
            <Spread key={source.id} source={source} />
          ))}
        </Item>
      )}
      {engine.fires.some(({ outRound }) => outRound === null) && (
        <Item
          title={burning.label}
          hint={`Each fire makes smoke, and takes ${BURN_RATE} off its TF or CF.`}
        />
      )}
      {settings.shiftingWind && <Item title="Wind" hint="It is rolled anew." />}
    </ol>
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
      {mayPlay(who) ? (
        <>
          <Walk />
          <FireRolls />
        </>
      ) : (
        <p class="muted">The players have still to work them out.</p>
      )}
    </section>
  );
}
