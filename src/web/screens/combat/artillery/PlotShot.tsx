/** Plotting an off-board shot. Its dice wait for the round in which it lands. */

import type { JSX } from 'preact';
import { count } from '../../../../common/words.ts';
import { aimPlot, type PlotOrder } from '../../../../game/artillery/aim.ts';
import { batteryIdOf, isSamePoint, MOST_ROUNDS } from '../../../../game/artillery/state.ts';
import { hasAttacked } from '../../../../game/combat/spotting.ts';
import { type Party, partyId } from '../../../../game/damage/party.ts';
import { NOT_INSIDER } from '../../../../game/engine/rights.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { combatantOf, survivors } from '../../../../game/units/status.ts';
import type { View } from '../../../../game/view.ts';
import { arrivalNumber, MOST_SHELLS_SEEN, prePlottedPoints } from '../../../../rules/artillery/offBoard.ts';
import { withChance } from '../../../../rules/dice.ts';
import { pilotOf } from '../../../../rules/pilots/pilot.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { StepperField, TextField } from '../../../kit/forms/fields.tsx';
import { InchesField } from '../../../kit/forms/InchesField.tsx';
import { type FieldsProps, flagChip, patcher } from '../../../kit/forms/patch.ts';
import { Chips, Scale, Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { span } from '../../../kit/lists.ts';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import type { Session } from '../../../link/session.ts';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { nameProblem } from '../../../parts/roster/names.ts';
import { navigate } from '../../../platform/router.ts';
import { dropDraft } from '../drafts/draft.ts';
import { type GunSetup, rememberPlot, shellsKnown, withPoint } from '../drafts/guns.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { spottersFor } from '../drafts/spotters.ts';
import { asSent } from '../drafts/submission.ts';
import { ownerOf, partyLabel } from '../parties.ts';
import { NameField } from '../rolling/ShotFields.tsx';
import { useTurnBegun } from '../rolling/useTurnBegun.ts';
import { type GunScreenProps, SpentWarning } from './FireOnTable.tsx';
import { GunFields, GunnerFields } from './GunFields.tsx';
import { UnitField } from './UnitField.tsx';

/** How many of that unit's off-board shells have landed. */
function shellsLanded({ artillery }: View, enemy: Party): number {
  const id = partyId(enemy);
  const batteries = Object.entries(artillery?.batteries ?? {}).filter(
    ([key, { gun }]) => id && key === batteryIdOf(enemy, gun),
  );
  return batteries.reduce((total, [, { landed }]) => total + landed, 0);
}

function orderOf({ attacker, gun, shell, weaponHits, inches, rounds, ...setup }: GunSetup): PlotOrder {
  const aim =
    setup.mode === 'counterBattery' ? { shellsSeen: setup.shellsSeen ?? 1 } : { spotter: setup.observer };
  return { attacker: asSent(attacker), gun, shell, weaponHits, inches, rounds, ...aim };
}

/** A spotter serves one attack. A Forward Observer serves any number at one point. */
function isSpotterTaken(session: Session, { observer, point = '' }: GunSetup): boolean {
  const { units, round, settings } = session.view;
  const unit = observer?.unitId ? units[observer.unitId] : undefined;
  if (!unit) return false;
  const observes = pilotOf(factsOf(combatantOf(unit), settings.rules)).with('forwardObserver');
  return shellsKnown(session).some(
    ({ shell }) =>
      shell.firedRound === round &&
      shell.spotterId === unit.id &&
      !(observes && isSamePoint(shell.point, point)),
  );
}

function prePlotHint(view: View, side: SideView | undefined): string {
  const forceOf = (sides: readonly SideView[]): ReturnType<typeof combatantOf>[] =>
    sides.flatMap(({ players }) => players.flatMap(({ force }) => survivors(view, force).map(combatantOf)));
  const points = prePlottedPoints(
    forceOf(side ? [side] : []),
    forceOf(view.sides.filter((other) => other !== side)),
    view.settings.rules,
  );
  return `Noted before play, and hit without a roll. The cards now on the table would give your side ${count(points, 'point')}.`;
}

function PointFields({ playerId, ...props }: FieldsProps<GunSetup> & { playerId: string }): JSX.Element {
  const session = useSession();
  const view = viewWithQueuedHits(session);
  const { attacker, point = '', observer, prePlotted = false } = props.value;
  const set = patcher(props);
  const side = ownerOf(view, attacker)?.side;
  const able = spottersFor(view, attacker, attacker).map(({ id }) => id);
  const spotter = observer && (observer.unitId ? { unitId: observer.unitId } : { playerId, paper: {} });
  const said = observer && {
    value: observer,
    onChange: (changed: typeof observer) => set({ observer: changed }),
  };
  return (
    <>
      <TextField
        label="Point"
        capitalize="none"
        placeholder='The ford, or 20" in and 14" from the left'
        value={point}
        problem={point.trim() ? nameProblem(point) : undefined}
        onInput={(typed) => props.onChange(withPoint(session, props.value, typed))}
      />
      <UnitField
        label="Spotter"
        none="None"
        playerId={playerId}
        offers={(party) =>
          'paper' in party ? ownerOf(view, party)?.side === side : able.includes(party.unitId)
        }
        value={spotter}
        onChange={(party) => set({ observer: party && ('unitId' in party ? { unitId: party.unitId } : {}) })}
      />
      {said && spotter && (
        <Chips
          label="It"
          chips={[
            !observer.unitId && flagChip(said, 'probe', 'Has a probe'),
            !observer.unitId && flagChip(said, 'recon', 'Has RCN'),
            !hasAttacked(view, spotter) && flagChip(said, 'attacked', 'Also attacks'),
          ]}
        />
      )}
      {isSpotterTaken(session, props.value) && (
        <Banner bad text="This spotter has spotted for another shot in this round." />
      )}
      <Toggle
        label="Pre-plotted point"
        hint={prePlotHint(view, side)}
        on={prePlotted}
        onChange={(on) => set({ prePlotted: on })}
      />
    </>
  );
}

function EnemyFields({ playerId, ...props }: FieldsProps<GunSetup> & { playerId: string }): JSX.Element {
  const { view } = useSession();
  const { attacker, enemy, shellsSeen = 1 } = props.value;
  const set = patcher(props);
  const choose = (party: Party | undefined): void =>
    set({
      enemy: party,
      shellsSeen: party && Math.max(1, Math.min(MOST_SHELLS_SEEN, shellsLanded(view, party))),
    });
  return (
    <>
      <UnitField
        label="Enemy gun"
        playerId={playerId}
        offers={(party) => ownerOf(view, party)?.side !== ownerOf(view, attacker)?.side}
        value={enemy}
        onChange={choose}
      />
      {enemy && <NameField label="Its name" value={enemy} onChange={choose} />}
      <Scale
        label="Its shells seen"
        values={span(1, MOST_SHELLS_SEEN)}
        value={shellsSeen}
        onChange={(seen) => set({ shellsSeen: seen })}
      />
    </>
  );
}

function obstacleTo(
  { view, who }: Session,
  { attacker, mode, point = '', enemy, inches }: GunSetup,
  rounds: number | null,
): string | undefined {
  if (view.phase !== 'combat' && view.phase !== 'end') return 'Shots are plotted in the Combat Phase.';
  if (!maySend(who, 'plotShell', { sideId: ownerOf(view, attacker)?.side.id ?? '' }))
    return NOT_INSIDER.message;
  if (mode === 'counterBattery' && !enemy) return "Choose the enemy's gun.";
  if (mode === 'offBoard' && nameProblem(point))
    return 'Name the point, so that you can find it when the shell lands.';
  if (rounds !== null) return undefined;
  return inches === undefined
    ? 'Enter the distance, or the rounds in flight.'
    : 'The book gives no time for that distance. Set the rounds in flight.';
}

export function PlotShot(props: GunScreenProps): JSX.Element {
  const { draft, value: setup } = props;
  const session = useSession();
  const view = viewWithQueuedHits(session);
  const set = patcher(props);
  useTurnBegun(setup.attacker);
  const { shellsSeen = 1, ...order } = orderOf(setup);
  const aimed = aimPlot(view, orderOf(setup));
  const rounds = aimed.allowed ? aimed.rounds : null;
  const { enemy, prePlotted } = setup;
  const isCounter = setup.mode === 'counterBattery';
  const point = setup.point?.trim() ?? '';
  const known = view.artillery?.aims[batteryIdOf(setup.attacker, setup.gun)]?.find((aim) =>
    isSamePoint(aim.point, point),
  );
  const number =
    aimed.allowed && arrivalNumber(aimed, { earlierShots: 0, zeroed: prePlotted || known?.zeroed });
  const obstacle = obstacleTo(session, setup, rounds);
  const plot = (): void => {
    const aim =
      isCounter && enemy ? { counterBattery: { target: asSent(enemy), shellsSeen } } : { point, prePlotted };
    rememberPlot(session, setup);
    void session.send({ type: 'plotShell', round: draft.round, late: true, ...order, ...aim });
    dropDraft(session, draft.id);
    navigate(session.path(), { replace: true });
  };
  const caveat = isCounter
    ? "The app does not check that a friend saw this gun's shells land in an earlier round, or that yours reaches as far."
    : aimed.allowed &&
      aimed.weapon.pattern === 'blast' &&
      number &&
      'When it lands, each earlier shot at this point takes 1 off if a spotter sees it.';
  const answer = (
    <>
      {!aimed.allowed && <WorkingDisplay label="To hit" value={aimed} />}
      {number && <WorkingDisplay label="To hit, when it lands" value={withChance(number)} />}
      {number === null && <h2>It will hit without a roll</h2>}
      {caveat && <p class="hint">{caveat}</p>}
    </>
  );
  return (
    <div class="aim area">
      <AnswerAndFields answer={answer}>
        <h2 class="area-title">
          {partyLabel(view, setup.attacker)}: {aimed.allowed ? aimed.weapon.label : 'off-board'}
        </h2>
        <SpentWarning {...setup} />
        <GunFields {...props} />
        <InchesField
          label="Distance from the gun"
          value={setup.inches}
          onChange={(inches) => set({ inches, rounds: undefined })}
        />
        <StepperField
          label="Rounds in flight"
          value={rounds ?? 0}
          format={(value) => (rounds === null ? '–' : String(value))}
          max={MOST_ROUNDS}
          onChange={(value) => set({ rounds: value })}
        />
        {isCounter ? <EnemyFields {...props} /> : <PointFields {...props} />}
        <GunnerFields {...props} />
      </AnswerAndFields>
      {aimed.allowed && (
        <div class="attack-dock stack tight">
          {obstacle ? (
            <Banner text={obstacle} />
          ) : (
            <Button kind="primary" icon="secret" onClick={plot}>
              Plot it: lands in {rounds === 0 ? 'this round' : `round ${draft.round + (rounds ?? 0)}`}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
