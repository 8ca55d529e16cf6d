import type { JSX } from 'preact';
import {
  type Cover,
  ON_THE_GROUND,
  type Strafed,
  strafeNumberOf,
  strafeOf,
} from '../../../../game/aerospace/runs.ts';
import {
  aimShot,
  combatantOfParty,
  isPieceParty,
  type TargetParty,
  unitOfParty,
} from '../../../../game/combat/shot.ts';
import { batteriesLeft } from '../../../../game/combat/shotsMade.ts';
import { isFlying } from '../../../../game/units/flight.ts';
import type { AreaWeapon } from '../../../../rules/area/weapon.ts';
import type { Attack } from '../../../../rules/attack/attack.ts';
import { Fold } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { BatteryField } from '../../../parts/attack/AirFields.tsx';
import {
  CoverFields,
  DamageValueField,
  OverheatField,
  SmokeField,
} from '../../../parts/attack/SituationFields.tsx';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { AreaRolls } from '../area/AreaRolls.tsx';
import { type AreaDraft, keepDraft } from '../drafts/draft.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { asSent } from '../drafts/submission.ts';
import { partyKey, partyLabel } from '../parties.ts';
import { FlyerFields, type RunSetup, useRun } from './runs.tsx';

/** Until the attacker's damage is known. */
const BARE_STRIP: AreaWeapon = { label: 'Strafe', pattern: 'strip', rings: [{ damage: 0 }] };

export function StrafeScreen({ draft }: { draft: AreaDraft<RunSetup> }): JSX.Element {
  const session = useSession();
  const view = viewWithQueuedHits(session);
  const { rules, fire } = view.settings;
  const run = useRun(draft);
  const { attacker, playerId } = run;
  const combatant = combatantOfParty(view, attacker);
  if (!combatant || !playerId) return <Banner text="That attacker is not in the game." />;
  const unit = unitOfParty(view, attacker);
  const attack: Attack = { battery: unit && batteriesLeft(view, unit)[0]?.name, ...run.attack };
  const fields = { value: attack, onChange: (value: Attack) => run.change({ attack: value }) };
  const strafe = strafeOf(view, { attacker, attack, targets: [] });
  const shared = strafeNumberOf(view, { attacker, attack }, { target: ON_THE_GROUND });
  const targets: readonly Strafed[] = draft.targets;
  const strafedAs = (target: TargetParty): Strafed =>
    targets.find((each) => each.target === target) ?? { target };
  const cover = (target: TargetParty, changed: Cover): void => {
    const covered = targets.map((each) =>
      each.target === target ? { ...each, cover: { ...each.cover, ...changed } } : each,
    );
    keepDraft(session, { ...draft, targets: covered });
  };
  const coverFields = (target: TargetParty): JSX.Element | undefined => {
    const aimed = aimShot(view, { attacker, target, attack: { ...strafedAs(target).cover } });
    if (!aimed) return undefined;
    const terrain = {
      value: aimed.attack,
      onChange: ({ woods, smoke, partialCover, hullDown }: Attack) =>
        cover(target, { woods, smoke, partialCover, hullDown }),
    };
    return (
      <Fold title={`Cover of ${partyLabel(view, target)}`}>
        <CoverFields attacker={aimed.attacker} target={aimed.target} rules={rules} fire={fire} {...terrain} />
        <SmokeField rules={rules} {...terrain} />
      </Fold>
    );
  };
  const isOnGround = (party: TargetParty): boolean => {
    const card = unitOfParty(view, party);
    return !isPieceParty(party) && !(card && (isFlying(card) || partyKey(party) === partyKey(attacker)));
  };
  return (
    <AreaRolls
      draft={draft}
      title={`${partyLabel(view, attacker)}: Strafe`}
      playerId={playerId}
      attacker={attacker}
      byPaper={!unit}
      weapon={strafe.allowed ? strafe.weapon : BARE_STRIP}
      number={shared}
      numberFor={(target) => strafeNumberOf(view, { attacker, attack }, strafedAs(target))}
      onOverrideFor={(target, targetNumber) => cover(target, { targetNumber })}
      fieldsFor={coverFields}
      offers={isOnGround}
      obstacle={strafe.allowed ? undefined : strafe.message}
      caveats={['Each unit in a strip 10" by 2" adds its own movement and cover.']}
      command={{ type: 'strafe', round: draft.round, attacker: asSent(attacker), attack, targets: [] }}
    >
      {!unit && <DamageValueField label="Short damage" {...fields} />}
      <FlyerFields run={{ ...run, attack }} kind="strafe" />
      <BatteryField attacker={combatant} {...fields} />
      <OverheatField most={shared.allowed ? shared.maxOverheat : 0} {...fields} />
      {strafe.allowed && (
        <WorkingDisplay
          small
          label="Damage to each"
          value={strafe.damage}
          onOverride={(damage) => fields.onChange({ ...attack, overrides: { damage } })}
        />
      )}
    </AreaRolls>
  );
}
