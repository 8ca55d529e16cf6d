/** What only the table knows about an objective. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { list } from '../../../../common/words.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { isOpenTo, leaversOf } from '../../../../game/scenario/score.ts';
import { type ObjectiveKind, SCENARIO_LIMITS } from '../../../../game/scenario/state.ts';
import type { ObjectiveView } from '../../../../game/scenario/view.ts';
import { nameOf, titleOf } from '../../../../game/scenario/wording.ts';
import { keepsPaper } from '../../../../game/units/cardsOrPaper.ts';
import { statusNow } from '../../../../game/units/status.ts';
import { onTable, unitLabel, unitsIn } from '../../../../game/units/unit.ts';
import { edgeOf } from '../../../../game/withdrawal/queries.ts';
import { UNIT_TYPE_CODES, UNIT_TYPES, type UnitType } from '../../../../rules/card/card.ts';
import { KILL_POINTS } from '../../../../rules/killPoints.ts';
import { isWreck } from '../../../../rules/unit/status.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, FieldGroup, Form, Stepper } from '../../../kit/forms/fields.tsx';
import { WholeField } from '../../../kit/forms/WholeField.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { Hex, SideTag } from '../../../parts/roster/marks.tsx';

export function HoldQuestion({ objective, round }: { objective: ObjectiveView; round: number }): JSX.Element {
  const session = useSession();
  const { view, who, outbox } = session;
  const { id: objectiveId, terms, holders } = objective;
  const unsent = outbox
    .pending('holdObjective')
    .findLast((sent) => sent.objectiveId === objectiveId && sent.round === round);
  const holderId = unsent ? unsent.sideId : (holders[round] ?? null);
  const options = view.sides
    .filter(({ id }) => isOpenTo(objective, id) || id === holderId)
    .map((side) => ({
      value: side.id,
      label: (
        <>
          <Hex side={side} /> <bdi>{side.name}</bdi>
        </>
      ),
    }));
  const isNow = view.phase === 'end' && round === view.round;
  return (
    <fieldset disabled={!maySend(who, 'holdObjective')}>
      <Choice<string | null>
        label={isNow ? `Who holds ${nameOf(terms)}?` : `Who held ${nameOf(terms)} in round ${round}?`}
        hint={unsent ? 'Not sent yet.' : undefined}
        options={[...options, { value: null, label: objective.sideId === null ? 'Nobody' : 'Not held' }]}
        value={holderId}
        onChange={(sideId) => session.send({ type: 'holdObjective', objectiveId, round, sideId })}
      />
    </fieldset>
  );
}

interface CountProps {
  objective: ObjectiveView;
  side: SideView;
  unitType?: UnitType;
}

/** The count with this device's unconfirmed taps, and the way to add to it. */
function useTally({ objective, side, unitType }: CountProps): {
  tally: number;
  unsent: boolean;
  add: (by: number) => void;
} {
  const session = useSession();
  const isIt = (each: { sideId: string; unitType?: UnitType | null }): boolean =>
    each.sideId === side.id && (each.unitType ?? undefined) === unitType;
  const pending = session.outbox
    .pending('countObjective')
    .filter((sent) => sent.objectiveId === objective.id && isIt(sent));
  return {
    tally: pending.reduce((sum, { by }) => sum + by, objective.tallies.find(isIt)?.count ?? 0),
    unsent: pending.length > 0,
    add: (by) =>
      void session.send({ type: 'countObjective', objectiveId: objective.id, sideId: side.id, by, unitType }),
  };
}

function Counter({ hint = 'How many so far?', ...props }: CountProps & { hint?: string }): JSX.Element {
  const {
    objective: { terms },
    side,
    unitType,
  } = props;
  const { tally, unsent, add } = useTally(props);
  const title = unitType ? UNIT_TYPES[unitType].label : titleOf(terms);
  return (
    <div class="row">
      {unitType ? <span class="grow">{title}</span> : <TwoLines title={title} hint={hint} />}
      <Stepper
        label={`${title}, for ${side.name}`}
        value={tally}
        unsent={unsent}
        max={(unitType ? undefined : terms.most) ?? SCENARIO_LIMITS.count}
        onChange={(to) => add(to - tally)}
      />
    </div>
  );
}

/** A card scores as it is taken off, so only units on paper are counted by hand. */
function Leavers(props: CountProps): JSX.Element {
  const session = useSession();
  const { view, outbox } = session;
  const { objective, side } = props;
  const { tally } = useTally(props);
  const cards = unitsIn(view, onTable(side.players.flatMap(({ force }) => force)));
  if (objective.secret || cards.length === 0) return <Counter {...props} />;
  const isOver = view.phase === 'over';
  const countedIds = leaversOf(objective, side.id);
  const gone = cards.filter(({ id }) => countedIds.includes(id));
  const staying = cards.filter(
    (unit) =>
      !unit.aboard &&
      !isWreck(statusNow(unit, view.settings.rules)) &&
      !view.scenario?.objectives.some(({ leavers }) => leavers?.[unit.id]),
  );
  return (
    <div class="stack tight">
      {isOver || tally > 0 || side.players.some(keepsPaper) ? (
        <Counter {...props} hint="How many on paper so far?" />
      ) : (
        <TwoLines title={titleOf(objective.terms)} hint={objective.terms.note} />
      )}
      {gone.length > 0 && <p class="hint">Cards that have left: {list(gone.map(unitLabel))}.</p>}
      {!isOver && view.round > 0 && staying.length > 0 && (
        <details>
          <summary>Take a card off by {edgeOf(objective)}</summary>
          <div class="stack tight">
            {staying.map((unit) => (
              <Button
                key={unit.id}
                disabled={outbox.pending('withdrawUnit').some(({ unitId }) => unitId === unit.id)}
                onClick={() =>
                  session.send({ type: 'withdrawUnit', unitId: unit.id, objectiveId: objective.id })
                }
              >
                <bdi>{unitLabel(unit)}</bdi>
              </Button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function Commanders(props: CountProps): JSX.Element {
  const { sides, units } = useSession().view;
  const enemies = sides.filter(({ id }) => id !== props.side.id).flatMap(({ players }) => players);
  const hasCommander = unitsIn({ units }, onTable(enemies.flatMap(({ force }) => force))).some(
    ({ commander }) => commander,
  );
  const hint = "How many so far? A card counts itself only as its side's one Commander.";
  return <Counter {...props} hint={hasCommander ? hint : undefined} />;
}

const SCORING_TYPES = UNIT_TYPE_CODES.filter((type) => type in KILL_POINTS.rows);
const COMMON_TYPES: readonly UnitType[] = ['BM', 'CV'];

function KillsByType(props: CountProps): JSX.Element {
  const counted = props.objective.tallies.filter(({ sideId }) => sideId === props.side.id);
  const rare = SCORING_TYPES.filter((type) => !COMMON_TYPES.includes(type));
  const rareKills = counted.reduce(
    (sum, { unitType, count }) => sum + (unitType && rare.includes(unitType) ? count : 0),
    0,
  );
  const counters = (types: readonly UnitType[]): JSX.Element[] =>
    types.map((type) => <Counter key={type} {...props} unitType={type} />);
  return (
    <div class="stack tight">
      <TwoLines
        title={titleOf(props.objective.terms)}
        hint="How many on paper so far? Cards count themselves."
      />
      {counters(COMMON_TYPES)}
      <details>
        <summary>Other types{rareKills > 0 && `: ${rareKills}`}</summary>
        <div class="stack tight">{counters(rare)}</div>
      </details>
    </div>
  );
}

function KillsByPoints(props: CountProps): JSX.Element {
  const { tally, unsent, add } = useTally(props);
  const [points, setPoints] = useState<number>();
  const enter = (by: number): void => {
    add(by);
    setPoints(undefined);
  };
  return (
    <Form onSubmit={() => points && enter(points)}>
      <AskBeforeLeaving unsaved={points !== undefined} />
      <TwoLines
        title={titleOf(props.objective.terms)}
        hint={
          <span class={unsent ? 'unsent' : undefined}>
            {tally} PV on paper so far. Cards count themselves.
          </span>
        }
      />
      <WholeField
        label="PV at Skill 4"
        optional
        min={1}
        max={SCENARIO_LIMITS.count}
        value={points}
        onChange={setPoints}
      />
      <div class="choices">
        <Button icon="plus" disabled={!points} submit>
          Add
        </Button>
        <Button icon="minus" disabled={!points || points > tally} onClick={() => points && enter(-points)}>
          Take off
        </Button>
      </div>
    </Form>
  );
}

const QUESTIONS: Partial<Record<ObjectiveKind, (props: CountProps) => JSX.Element>> = {
  leave: Leavers,
  commander: Commanders,
  kills: KillsByType,
};

/** What one side has to count of these objectives. It draws nothing when that is nothing, or this device may not. */
export function Counts({
  objectives,
  side,
}: {
  objectives: readonly ObjectiveView[];
  side: SideView;
}): JSX.Element | null {
  const asked = objectives.filter(({ askedIds }) => askedIds.includes(side.id));
  if (!maySend(useSession().who, 'countObjective', { sideId: side.id }) || asked.length === 0) return null;
  return (
    <FieldGroup label={<SideTag side={side} />}>
      <div class="stack">
        {asked.map((objective) => {
          const { kind, value } = objective.terms;
          const Question =
            value === 'points' && kind === 'kills' ? KillsByPoints : (QUESTIONS[kind] ?? Counter);
          return <Question key={objective.id} objective={objective} side={side} />;
        })}
      </div>
    </FieldGroup>
  );
}
