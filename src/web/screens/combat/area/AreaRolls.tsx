/** Every area attack from its number on: the roll, the scatter, what lies under it, and the rolls that are then due. */

import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { count } from '../../../../common/words.ts';
import { type Caught, labelOfParty } from '../../../../game/area/shot.ts';
import type { TargetParty } from '../../../../game/combat/shot.ts';
import { targetIdOf } from '../../../../game/combat/shotsMade.ts';
import type { Command } from '../../../../game/concerns.ts';
import type { Party } from '../../../../game/damage/party.ts';
import type { Roll } from '../../../../game/damage/rolls.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { NOT_YOUR_SIDE } from '../../../../game/engine/rights.ts';
import type { AreaOutcome } from '../../../../rules/area/resolve.ts';
import type { Landing } from '../../../../rules/area/scatter.ts';
import { affectsTargets, describeWeapon } from '../../../../rules/area/weapon.ts';
import { type RollDue, withChance } from '../../../../rules/dice.ts';
import type { Ruling, Working } from '../../../../rules/working.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { ROLL_HOLD_MS, useHeld } from '../../../kit/buttons/useHeld.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import type { Session } from '../../../link/session.ts';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { ScatterFigure } from '../../../parts/attack/ScatterFigure.tsx';
import type { Dice } from '../../../parts/dice/dice.ts';
import { RollPrompt } from '../../../parts/dice/RollPrompt.tsx';
import { progressOf, type RollProgress } from '../../../parts/dice/rollSteps.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { areaAttackOf, areaResolver, areaSubmission, type PlannedDraft } from '../drafts/area.ts';
import { type AreaDraft, keepDraft } from '../drafts/draft.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { type OpenReroll, openAreaRerolls } from '../drafts/rerolls.ts';
import { sendDraft } from '../drafts/sending.ts';
import { paperUnitOf } from '../drafts/shots.ts';
import { ownerOf } from '../parties.ts';
import { RerollButtons } from '../rolling/RerollButtons.tsx';
import { RollDock } from '../rolling/RollDock.tsx';
import { RollsAndRerolls } from '../rolling/RollsAndRerolls.tsx';
import { useTurnBegun } from '../rolling/useTurnBegun.ts';
import { CaughtPicker, type CaughtPickerProps } from './CaughtPicker.tsx';
import { DamageFold } from './DamageFold.tsx';

export interface AreaRollsProps extends Pick<CaughtPickerProps, 'moves' | 'offers' | 'playerId' | 'weapon'> {
  draft: AreaDraft;
  /** "Ballista (A1): Long Tom". */
  title: string;
  /** Null when it hits without a roll. For a strip whose units differ, the part that they share. */
  number: Ruling<Working> | null;
  /** A unit's own number, in such a strip. */
  numberFor?: (target: TargetParty) => Ruling<Working>;
  onOverrideFor?: (target: TargetParty, total: number | undefined) => void;
  /** What else bears on that number, such as the unit's cover. */
  fieldsFor?: (target: TargetParty) => ComponentChildren;
  indirect?: boolean;
  /** What a blast is aimed at. It is ticked when the blast is on target. */
  aimedAt?: TargetParty;
  /** The unit that makes it, whose pilot may have a miss rolled again. */
  attacker?: Party;
  /** Its `targets` and its dice are filled in as it is sent. */
  command: Command;
  /** Whoever is hit may enter it too, as for any paper unit's attack. */
  byPaper?: boolean;
  /** It is rolled whenever it is set off, as a minefield is. */
  inAnyPhase?: boolean;
  /** Why it cannot be rolled yet. */
  obstacle?: string;
  /** The rules that bear on the number, and that the app does not apply. */
  caveats?: readonly string[];
  onOverride?: (total: number | undefined) => void;
  /** Under the dice, such as another way out. */
  aside?: ComponentChildren;
  /** The fields that set the attack up. They give way to the first roll. */
  children?: ComponentChildren;
}

function obstacleTo(
  { view, who }: Session,
  { command, playerId, byPaper, inAnyPhase, draft }: AreaRollsProps,
): string | undefined {
  if (!inAnyPhase && view.phase !== 'combat' && view.phase !== 'end')
    return 'Attacks are rolled in the Combat Phase.';
  const mayEnter = (party: TargetParty): boolean =>
    maySend(who, command.type, { sideId: ownerOf(view, party)?.side.id ?? '' });
  if (mayEnter(paperUnitOf(playerId))) return undefined;
  if (!byPaper) return NOT_YOUR_SIDE.message;
  const isOpen = draft.stage !== 'ticked' && draft.targets.length === 0;
  return isOpen || draft.targets.some(({ target }) => mayEnter(target)) ? undefined : NOT_YOUR_SIDE.message;
}

function Answer({ number, weapon, caveats = [], onOverride }: AreaRollsProps): JSX.Element {
  return (
    <>
      {number ? (
        <WorkingDisplay
          label="To hit"
          value={number.allowed ? withChance(number) : number}
          onOverride={onOverride}
        />
      ) : (
        <h2>It hits without a roll</h2>
      )}
      {number?.allowed !== false && (weapon.pattern !== 'strip' || affectsTargets(weapon)) && (
        <p class="area-weapon">{describeWeapon(weapon, number?.total)}</p>
      )}
      {caveats.map((caveat) => (
        <p key={caveat} class="hint">
          {caveat}
        </p>
      ))}
    </>
  );
}

/** What is ticked once it has landed. What it was aimed at is under it, unless it scattered. */
function targetsAfter({ hit }: Landing, { draft, aimedAt, weapon }: AreaRollsProps): Caught[] {
  if (!affectsTargets(weapon)) return [];
  const id = aimedAt && targetIdOf(aimedAt);
  const others = draft.targets
    .filter((each) => !each.aimedAt && !(hit && id && targetIdOf(each.target) === id))
    .filter(({ ring = 0 }) => ring < weapon.rings.length);
  return hit && aimedAt ? [{ target: aimedAt, aimedAt: true }, ...others] : others;
}

function planned(props: AreaRollsProps, numbers: readonly Ruling<Working>[] | undefined): PlannedDraft {
  const { draft, title, playerId, weapon, number, indirect, command } = props;
  const working = (each: Ruling<Working> | null): Working | null =>
    each?.allowed ? { parts: each.parts, total: each.total } : null;
  const attack = { weapon, number: working(number), indirect };
  return {
    ...draft,
    plan: { title, playerId, attack, command, numbers: numbers?.flatMap((each) => working(each) ?? []) },
  };
}

export function AreaRolls(props: AreaRollsProps): JSX.Element {
  const { title, playerId, weapon, number, numberFor, onOverrideFor, fieldsFor, offers } = props;
  const session = useSession();
  const view = viewWithQueuedHits(session);
  useTurnBegun(paperUnitOf(playerId));
  const numbers = numberFor && props.draft.targets.map(({ target }) => numberFor(target));
  const draft = planned(props, numbers);
  const { targets, stage, rerolls = [] } = draft;
  const change = (changed: Partial<AreaDraft>): void => keepDraft(session, { ...draft, ...changed });
  const isBlast = weapon.pattern === 'blast';
  const resolve = areaResolver(view, draft);
  const toLand = areaResolver(view, { ...draft, targets: [] });
  const flight = progressOf(toLand, draft.rolls);
  const landing = flight.progress.allowed && flight.progress.done ? flight.progress.outcome.landing : null;
  const landingDue = flight.progress.allowed && !flight.progress.done ? flight.progress.roll : undefined;
  const isTicking = landing !== null && stage === 'landed';
  const isTicked = !isBlast || (landing !== null && stage === 'ticked');
  const rolled = isTicked ? progressOf(resolve, draft.rolls) : flight;
  const isSettingUp = rolled.used.length + rerolls.length === 0 && !(landing && stage);
  const held = useHeld(`${flight.used.length} ${stage}`, ROLL_HOLD_MS);
  const barred = [number, ...(numbers ?? []), rolled.progress].find((each) => each?.allowed === false);
  const obstacle =
    obstacleTo(session, props) ?? props.obstacle ?? (barred === number ? undefined : barred?.message);

  /** Sends it if no roll is left to make. */
  const goOn = (next: PlannedDraft): void => {
    const { progress, steps } = progressOf(areaResolver(view, next), next.rolls);
    if (next.stage === 'ticked' && progress.allowed && progress.done)
      sendDraft(session, next, areaSubmission(view, next, progress.outcome, steps));
    else keepDraft(session, { ...next, returned: false });
  };
  const land = (rolls: Roll[]): void => {
    const { progress } = progressOf(toLand, rolls);
    const landed = progress.allowed && progress.done ? progress.outcome.landing : null;
    const next = affectsTargets(weapon) ? 'landed' : 'ticked';
    goOn({
      ...draft,
      rolls,
      stage: landed ? next : undefined,
      targets: landed ? targetsAfter(landed, props) : targets,
    });
  };
  const enter = ({ purpose }: RollDue, dice: Dice): void => land([...flight.used, { purpose, ...dice }]);
  const tickAgain = (): void => {
    const dropped = draft.rolls.filter((roll) => !flight.used.includes(roll));
    const takenBack = [...(draft.takenBack ?? []), ...dropped].slice(-LIMITS.rolls);
    const kept = rerolls.filter(({ at }) => at < flight.used.length);
    change({ stage: 'landed', rolls: flight.used, takenBack, rerolls: kept });
  };
  const pilots = { attacker: props.attacker ?? paperUnitOf(playerId), aimedAt: props.aimedAt };
  const rerollsAfter = ({ used }: RollProgress<AreaOutcome>): OpenReroll[] =>
    openAreaRerolls(view, areaAttackOf(draft), pilots, used, rerolls);
  const rollAgain = ({ reroll }: OpenReroll): void =>
    change({
      rolls: rolled.used.slice(0, reroll.at),
      rerolls: [...rerolls, reroll],
      stage: reroll.at < flight.used.length ? undefined : stage,
    });
  const rerollButtons = <RerollButtons offers={rerollsAfter(rolled)} onReroll={rollAgain} />;
  const ticking = { weapon, value: targets, onChange: (ticked: Caught[]) => change({ targets: ticked }) };
  const picker = (
    <>
      <CaughtPicker
        playerId={playerId}
        offers={offers}
        moves={props.moves ?? numberFor !== undefined}
        {...ticking}
      />
      <DamageFold {...ticking} />
      {isBlast && (
        <p class="hint">Any part of a base counts, and a difference in height adds to the distance.</p>
      )}
    </>
  );

  const dock = (): JSX.Element | null => {
    if (number?.allowed === false) return null;
    if (obstacle || (!isBlast && targets.length === 0))
      return (
        <div class="attack-dock stack tight">
          <Banner
            text={
              obstacle ?? (weapon.pattern === 'strip' ? 'Tick each unit in the strip.' : 'Tick its target.')
            }
          />
          {isSettingUp && props.aside}
        </div>
      );
    if (isTicked)
      return (
        <RollDock
          draft={draft}
          resolve={resolve}
          rolled={rolled}
          toSubmission={(done, outcome, steps) => areaSubmission(view, done, outcome, steps)}
          action="Apply the attack"
          asksMore={(_, sofar) => rerollsAfter(sofar).length > 0}
        >
          {rerollButtons}
        </RollDock>
      );
    return (
      <div class="attack-dock stack tight">
        {rerollButtons}
        {landingDue ? (
          <RollPrompt {...landingDue} held={held} onRoll={(dice) => enter(landingDue, dice)} />
        ) : (
          <Button
            kind="primary"
            held={held}
            onClick={() => (isTicking ? goOn({ ...draft, stage: 'ticked' }) : land(flight.used))}
          >
            {!isTicking
              ? 'Land it'
              : targets.length > 0
                ? `Hit ${count(targets.length, 'target')}`
                : 'Nothing is under it'}
          </Button>
        )}
        {isSettingUp && props.aside}
      </div>
    );
  };

  const answer =
    landing && stage ? (
      landing.scatter ? (
        <ScatterFigure scatter={landing.scatter} />
      ) : (
        <h2 class="area-on-target">On target</h2>
      )
    ) : (
      <Answer {...props} />
    );
  return (
    <div class="aim area">
      <AnswerAndFields answer={answer}>
        <h2 class="area-title">{isTicking ? `${title}. What is under it?` : title}</h2>
        {isSettingUp && props.children}
        {(isBlast ? isTicking : isSettingUp) && picker}
        {isSettingUp &&
          numbers?.map((each, index) => {
            const target = targets[index]?.target;
            return (
              target && (
                <Fragment key={index}>
                  <WorkingDisplay
                    small
                    label={labelOfParty(view, target) ?? ''}
                    value={each}
                    onOverride={onOverrideFor && ((total) => onOverrideFor(target, total))}
                  />
                  {fieldsFor?.(target)}
                </Fragment>
              )
            );
          })}
        {!isSettingUp && <RollsAndRerolls draft={draft} rolled={rolled} onChange={change} />}
        {isBlast && isTicked && affectsTargets(weapon) && (
          <Button onClick={tickAgain}>Change what is under it</Button>
        )}
        {!isSettingUp && rolled.used.length + rerolls.length === 0 && (
          <Button icon="undo" onClick={() => change({ stage: undefined, rolls: [] })}>
            Back to the aim
          </Button>
        )}
      </AnswerAndFields>
      {dock()}
    </div>
  );
}
