import type { JSX } from 'preact';
import {
  type Aimed,
  isPieceParty,
  pieceOfParty,
  type Shot,
  type TargetParty,
  unitOfParty,
} from '../../../../game/combat/shot.ts';
import { isSecondHalf } from '../../../../game/combat/shotsMade.ts';
import { NOT_YOUR_SIDE } from '../../../../game/engine/rights.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import { gunsOf } from '../../../../rules/artillery/guns.ts';
import { engage, isCharge, isPhysical } from '../../../../rules/attack/attack.ts';
import type { Hit } from '../../../../rules/attack/hit.ts';
import { forecastHit } from '../../../../rules/attack/hit.ts';
import { munitionsFor } from '../../../../rules/attack/loads.ts';
import { MUNITIONS } from '../../../../rules/attack/munitions.ts';
import { type AttackOutcome, resolveAttack } from '../../../../rules/attack/resolve.ts';
import { type TargetNumber, targetNumber } from '../../../../rules/attack/targetNumber.ts';
import { attackValue } from '../../../../rules/attack/weapons.ts';
import { MINIMAL } from '../../../../rules/card/damage.ts';
import type { Ruling } from '../../../../rules/working.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { sideStyle } from '../../../kit/display/color.ts';
import { Icon } from '../../../kit/display/Icon.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import type { Session } from '../../../link/session.ts';
import { AnswerAndFields } from '../../../parts/attack/AnswerAndFields.tsx';
import { SelfDamage, TargetNumberDisplay } from '../../../parts/attack/attackParts.tsx';
import type { Override } from '../../../parts/attack/useAttack.ts';
import { hitCounts } from '../../../parts/dice/hitCounts.ts';
import { progressOf, type Resolve, type RollProgress } from '../../../parts/dice/rollSteps.ts';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { Hex } from '../../../parts/roster/marks.tsx';
import { Tag } from '../../../parts/units/UnitMarks.tsx';
import { unitName } from '../../../parts/units/wording.ts';
import { type AttackDraft, keepDraft, rollsMade } from '../drafts/draft.ts';
import { GunPicks } from '../drafts/GunPicks.tsx';
import { fireChoicesOf, fireOffer, targetToIgnite } from '../drafts/ignition.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { type OpenReroll, openRerolls } from '../drafts/rerolls.ts';
import { warningsOf } from '../drafts/shots.ts';
import { attackSubmission } from '../drafts/submission.ts';
import { ownerOf, partyLabel } from '../parties.ts';
import { RunButtons } from '../targets/RunButtons.tsx';
import { duelOf, EngagementDock, PositionField } from './Engaging.tsx';
import { FireDock, IgnitionPanel } from './FireDock.tsx';
import { RerollButtons } from './RerollButtons.tsx';
import { RollDock } from './RollDock.tsx';
import { RollsAndRerolls } from './RollsAndRerolls.tsx';
import { ShotFields } from './ShotFields.tsx';
import { useTurnBegun } from './useTurnBegun.ts';

function obstacleTo({ view, who }: Session, { attacker, target }: Shot): string | undefined {
  if (view.phase !== 'combat' && view.phase !== 'end') return 'Attacks are rolled in the Combat Phase.';
  const entering = 'paper' in attacker ? [attacker, target] : [attacker];
  const allowed = entering.some((party) =>
    maySend(who, 'attack', { sideId: ownerOf(view, party)?.side.id ?? '' }),
  );
  return allowed ? undefined : NOT_YOUR_SIDE.message;
}

function PartyName({ party }: { party: TargetParty }): JSX.Element {
  const { view } = useSession();
  const side = ownerOf(view, party)?.side;
  const unit = unitOfParty(view, party);
  return (
    <span class="attack-end" style={side && sideStyle(side)}>
      {unit ? <Tag unit={unit} /> : side && <Hex side={side} />}
      <bdi class="one-line">{unit ? unitName(unit) : partyLabel(view, party)}</bdi>
    </span>
  );
}

/** What a hit would do, to the target and to the attacker. */
function Stakes({ hit, override }: { hit: Hit; override: Override }): JSX.Element {
  return (
    <>
      <WorkingDisplay small label="Damage" value={hit.damage} onOverride={override('damage')}>
        {hit.heat.total > 0 && `+${hit.heat.total} heat`}
      </WorkingDisplay>
      {hit.selfDamage.total + hit.selfDamageOnMiss.total > 0 && <SelfDamage hit={hit} override={override} />}
    </>
  );
}

/** A unit whose own weapons deal nothing may still have its artillery. */
function pointingToGuns(number: Ruling<TargetNumber>, unit: Unit | undefined): Ruling<TargetNumber> {
  return !number.allowed && number.code === 'noDamage' && unit && gunsOf(unit.card).length > 0
    ? { ...number, message: `${number.message} Its artillery fires separately: see below.` }
    : number;
}

interface AimProps {
  draft: AttackDraft;
  shot: Shot;
  aimed: Aimed;
}

/** An attack whose two ends are known: the number stays on top, and the dice at the bottom. */
export function Aim({ draft, shot, aimed }: AimProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { rules } = view.settings;
  useTurnBegun(shot.attacker);
  const number = targetNumber(aimed.attacker, aimed.target, aimed.attack, rules);
  const resolve: Resolve<AttackOutcome> = (dice) =>
    resolveAttack(aimed.attacker, aimed.target, aimed.attack, rules, dice);
  const rolled = progressOf(resolve, draft.rolls);
  const { progress } = rolled;
  const { rerolls = [] } = draft;
  const rolling = rolled.used.length + rerolls.length > 0;
  const hasDice = rolling || (draft.control !== undefined && rollsMade(draft).length > 0);
  const change = (changed: Partial<AttackDraft>): void => keepDraft(session, { ...draft, ...changed });
  const override: Override = (name) => (total) =>
    change({ attack: { ...shot.attack, overrides: { ...shot.attack.overrides, [name]: total } } });
  const { kind = 'weapon', inchesMoved, overrides } = aimed.attack;
  const needsInches =
    isCharge(kind) &&
    rules.chargeDamage === 'byDistance' &&
    inchesMoved === undefined &&
    overrides?.damage === undefined &&
    !rolling;
  const unknown = needsInches
    ? 'Enter the inches moved: the damage follows from them.'
    : !progress.allowed && progress.message;
  const lacking = (number.allowed && unknown) || undefined;
  const missed = progress.allowed && progress.done && progress.outcome.result === 'miss';
  const hit =
    progress.allowed && !needsInches && forecastHit(aimed.attacker, aimed.target, aimed.attack, rules);
  const shoots = !isPhysical(kind) && !shot.attack.extra;
  const fired = { view, shot, aimed, choices: fireChoicesOf(draft) };
  const outcome = progress.allowed && progress.done ? progress.outcome : undefined;
  const offer = outcome && fireOffer(fired, outcome);
  const toIgnite = offer
    ? offer.toIgnite
    : hit && shoots && !missed && targetToIgnite(fired, hit.damage.total);
  const lighting = toIgnite && <IgnitionPanel draft={draft} toIgnite={toIgnite} />;
  // A paper unit's launchers are unknown, so it is asked. A card without SRM is left to the table, out of the way.
  const likelyInferno = 'paper' in shot.attacker && Boolean(pieceOfParty(view, shot.target)?.terrain);
  const hasInferno = munitionsFor(aimed.attacker, aimed.target, aimed.attack, rules, true).some(
    ({ munition }) => MUNITIONS.rows[munition].lightsFire,
  );
  const inferno = view.settings.fire && shoots && !hasInferno && (
    <Toggle
      label="Inferno"
      on={Boolean(draft.fire?.inferno)}
      onChange={(on) => change({ fire: { ...draft.fire, inferno: on } })}
    />
  );
  // The first roll of a 0* attack is that of the 0*, so its rolls are entered in order.
  const countable =
    rolled.used.length === 0 &&
    rules.variableDamage === 'attackRolls' &&
    attackValue(engage(aimed.attacker, aimed.target, aimed.attack, rules)) !== MINIMAL;
  const counts = countable
    ? hitCounts(resolve, (each) => [each.result, each.target, view.settings.fire && each.accident])
    : undefined;
  const obstacle = obstacleTo(session, shot) ?? lacking;
  const rerollsAfter = (sofar: RollProgress<AttackOutcome>): OpenReroll[] =>
    number.allowed ? openRerolls(viewWithQueuedHits(session), shot, sofar, number.total, rerolls) : [];
  const rerollButtons = (
    <RerollButtons
      offers={rerollsAfter(rolled)}
      onReroll={({ reroll }) =>
        change({ rolls: rolled.used.slice(0, reroll.at), rerolls: [...rerolls, reroll] })
      }
    />
  );
  const attackerUnit = unitOfParty(view, shot.attacker);
  const isOverheatSpent = Boolean(
    attackerUnit?.combat?.overheat && isSecondHalf(view, attackerUnit.id, shot.attack),
  );

  const duel = rolling || shot.attack.extra ? undefined : duelOf(shot, aimed, rules);

  const answer = (
    <>
      <TargetNumberDisplay
        value={pointingToGuns(number, attackerUnit)}
        onOverride={override('targetNumber')}
      />
      {hit && !(shot.attack.extra && hit.damage.total === 0) && <Stakes hit={hit} override={override} />}
    </>
  );
  return (
    <div class="aim">
      <AnswerAndFields answer={answer}>
        <div class="attack-ends">
          <PartyName party={shot.attacker} />
          <Icon name="forward" />
          <Button
            label={`Target: ${partyLabel(view, shot.target)}. Change`}
            disabled={hasDice}
            onClick={() => change({ target: undefined, rolls: [] })}
          >
            <PartyName party={shot.target} />
            {!hasDice && <Icon name="edit" />}
          </Button>
        </div>
        {warningsOf(session, shot).map((warning) => (
          <Banner key={warning} bad text={warning} />
        ))}
        {attackerUnit && !number.allowed && (
          <GunPicks
            evenSpent
            replace
            unit={attackerUnit}
            target={isPieceParty(shot.target) ? undefined : shot.target}
          />
        )}
        {duel && <PositionField draft={draft} duel={duel} />}
        {rolling ? (
          <>
            {lighting}
            <RollsAndRerolls draft={draft} rolled={rolled} onChange={change} />
            {offer && rerollButtons}
          </>
        ) : (
          <ShotFields
            aimed={aimed}
            maxOverheat={number.allowed && !isOverheatSpent ? number.maxOverheat : 0}
            value={shot}
            onChange={change}
            first={
              <>
                {'paper' in shot.attacker && <RunButtons attacker={shot.attacker} />}
                {lighting}
                {likelyInferno && inferno}
              </>
            }
            folded={!likelyInferno && inferno}
          />
        )}
      </AnswerAndFields>
      {duel && !aimed.attack.position && !obstacleTo(session, shot) ? (
        <EngagementDock draft={draft} duel={duel} />
      ) : outcome && offer && !obstacle ? (
        <FireDock
          draft={draft}
          offer={offer}
          submission={attackSubmission(view, draft, shot, outcome, rolled.steps)}
        />
      ) : (
        <RollDock
          draft={draft}
          resolve={resolve}
          rolled={rolled}
          toSubmission={(done, result, steps) => attackSubmission(view, done, shot, result, steps)}
          action={missed ? 'Record the miss' : 'Apply the hit'}
          obstacle={obstacle}
          counts={counts}
          asksMore={(result, sofar) =>
            fireOffer(fired, result) !== undefined || rerollsAfter(sofar).length > 0
          }
        >
          {rerollButtons}
        </RollDock>
      )}
    </div>
  );
}
