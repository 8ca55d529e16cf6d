import type { JSX } from 'preact';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { NOT_YOUR_SIDE } from '../../../../game/engine/rights.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { ridersOf } from '../../../../game/units/aboard.ts';
import { combatantOf } from '../../../../game/units/status.ts';
import { type UnitPlace, unitLabel } from '../../../../game/units/unit.ts';
import { RIDER_HIT_ON } from '../../../../rules/attack/riders.ts';
import { type Harm, resolveDamage } from '../../../../rules/damage/resolve.ts';
import { LinkButton } from '../../../kit/buttons/Button.tsx';
import { StepperField } from '../../../kit/forms/fields.tsx';
import { Scale, Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { span } from '../../../kit/lists.ts';
import { useSession } from '../../../link/context.ts';
import { maySend } from '../../../link/rights.ts';
import { RollsSoFar } from '../../../parts/dice/RollsSoFar.tsx';
import { progressOf, type Resolve } from '../../../parts/dice/rollSteps.ts';
import { type DamageDraft, keepDraft } from '../drafts/draft.ts';
import { damageSubmission } from '../drafts/submission.ts';
import { UnitPick } from '../targets/partyPicks.tsx';
import { RollDock } from './RollDock.tsx';

const KEYS = span(1, 12);

/** Damage that somebody else has worked out, with the rolls that it brings. */
export function TakeDamage({
  draft,
  place,
}: {
  draft: DamageDraft;
  place: UnitPlace<SideView>;
}): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  const { damage, natural12 = false } = draft;
  const resolve: Resolve<Harm> = (dice) =>
    resolveDamage(combatantOf(place.unit), damage ?? 0, view.settings.rules, dice, { natural12 });
  const rolled = progressOf(resolve, draft.rolls);
  const change = (changed: Partial<DamageDraft>): void => keepDraft(session, { ...draft, ...changed });
  const riders = ridersOf(view, place.unit.id);
  const setDamage = (points: number): void => change({ damage: points });
  return (
    <>
      <UnitPick unit={place.unit} />
      {rolled.used.length === 0 && riders.length > 0 && (
        <Banner
          text={`If this is a hit, roll 1D6 first: on ${RIDER_HIT_ON} or more a rider takes it, and passes on what it cannot take.`}
        >
          {riders.map((rider) => (
            <LinkButton key={rider.id} href={session.path(`attack/damage/${rider.id}`)}>
              {unitLabel(rider)}
            </LinkButton>
          ))}
        </Banner>
      )}
      {rolled.used.length > 0 ? (
        <>
          <h2>{damage} damage</h2>
          <RollsSoFar rolled={rolled} takenBack={draft.takenBack} onTakeBack={change} />
        </>
      ) : (
        <>
          <Scale label="Damage" values={KEYS} value={damage ?? null} onChange={setDamage} />
          {damage !== undefined && damage >= KEYS.length && (
            <StepperField
              label="More damage"
              value={damage}
              min={1}
              max={LIMITS.damage}
              onChange={setDamage}
            />
          )}
          <Toggle
            label="The attack rolled a natural 12"
            on={natural12}
            onChange={(on) => change({ natural12: on })}
          />
        </>
      )}
      {damage !== undefined && (
        <RollDock
          draft={draft}
          resolve={resolve}
          rolled={rolled}
          toSubmission={(done, harm, steps) => damageSubmission(view, done, harm, steps)}
          action={`Take ${damage} damage`}
          obstacle={maySend(who, 'takeDamage', { sideId: place.side.id }) ? undefined : NOT_YOUR_SIDE.message}
        />
      )}
    </>
  );
}
