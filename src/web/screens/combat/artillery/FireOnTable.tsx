/** A gun's shot at something on the table. */

import type { JSX } from 'preact';
import {
  aimOrder,
  barrelsOf,
  carriesTag,
  type GunOrder,
  isDesignated,
  shotOfOrder,
} from '../../../../game/artillery/aim.ts';
import { aimShot, isPieceParty, unitOfParty } from '../../../../game/combat/shot.ts';
import { heldFireWarnings, spotterWarnings } from '../../../../game/combat/spotting.ts';
import type { Party } from '../../../../game/damage/party.ts';
import type { View } from '../../../../game/view.ts';
import { gunOf, loadGun } from '../../../../rules/artillery/guns.ts';
import { AIRBORNE_CAVEAT } from '../../../../rules/artillery/onTable.ts';
import { SHELLS } from '../../../../rules/artillery/shells.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { type FieldsProps, patcher } from '../../../kit/forms/patch.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { GunSituation } from '../../../parts/attack/GunSituation.tsx';
import { situationOf } from '../../../parts/attack/gunAim.ts';
import { TargetDetails, TargetFields } from '../../../parts/attack/TargetFields.tsx';
import { AreaRolls } from '../area/AreaRolls.tsx';
import { type GunDraft, type GunSetup, gunsLeft } from '../drafts/guns.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { asSent } from '../drafts/submission.ts';
import { ownerOf, partyKey, partyLabel } from '../parties.ts';
import { CardMove, NameField, paperOf } from '../rolling/ShotFields.tsx';
import { SpotterField } from '../rolling/SpotterField.tsx';
import { GunFields, GunnerFields } from './GunFields.tsx';
import { UnitField } from './UnitField.tsx';

export interface GunScreenProps extends FieldsProps<GunSetup> {
  draft: GunDraft;
  playerId: string;
}

/** Whatever was chosen for another way of firing is left out. */
function orderOf(setup: GunSetup, { targets }: GunDraft): GunOrder {
  const { mode, attacker, gun, shell, weaponHits, spotter, spotterTag } = setup;
  const load = { attacker: asSent(attacker), gun, shell, weaponHits };
  if (mode === 'indirect') return { ...load, attack: situationOf(setup, false), spotter, spotterTag };
  const { homes, atAircraft } = shell ? SHELLS.rows[shell] : {};
  const only = targets[0]?.target;
  const target = homes || atAircraft ? only && !isPieceParty(only) && only : setup.target;
  return { ...load, attack: situationOf(setup, Boolean(target)), ...(target && { target: asSent(target) }) };
}

function caveatsOn(view: View, order: GunOrder): string[] {
  const { target, shell } = order;
  const aimed = aimShot(view, shotOfOrder(order));
  const flies = aimed && factsOf(aimed.attacker, view.settings.rules).airborne;
  if (shell && SHELLS.rows[shell].homes)
    return target && !isDesignated(view, target)
      ? [
          `The game knows of no TAG hit on ${partyLabel(view, target)} in this round. Without one, the round is lost.`,
        ]
      : [];
  return flies ? [AIRBORNE_CAVEAT] : [];
}

function AimedUnit(props: FieldsProps<Party>): JSX.Element | null {
  const paper = paperOf(props);
  if (!paper)
    return 'unitId' in props.value ? (
      <CardMove title="Target moved:" value={props.value} onChange={props.onChange} />
    ) : null;
  return (
    <>
      <TargetFields {...paper} />
      <NameField label="Target's name" hint="Optional: tells them which card to mark" {...props} />
      <TargetDetails {...paper} />
    </>
  );
}

/** What lies between the gun and what it aims at. */
function Situation({ order, ...props }: GunScreenProps & { order: GunOrder }): JSX.Element | null {
  const view = viewWithQueuedHits(useSession());
  const { value: setup, playerId } = props;
  const set = patcher(props);
  const shot = shotOfOrder(order);
  const aimed = aimShot(view, shot);
  if (!aimed) return null;
  const spotter = order.spotter && unitOfParty(view, order.spotter);
  const isTicked = setup.shell && SHELLS.rows[setup.shell].atAircraft;
  return (
    <GunSituation
      value={setup}
      onChange={props.onChange}
      attacker={aimed.attacker}
      target={aimed.target}
      rules={view.settings.rules}
      fire={view.settings.fire}
      known={{ spotter: order.spotter !== undefined }}
      atUnit={order.target !== undefined}
      lacksTag={spotter && !carriesTag(spotter)}
      aimField={
        <UnitField
          label="Aim at"
          none="A point"
          playerId={playerId}
          offers={(party) => 'paper' in party || partyKey(party) !== partyKey(setup.attacker)}
          value={setup.target}
          onChange={(target) => set({ target })}
        />
      }
      targetFields={
        order.target &&
        setup.target &&
        !isTicked && <AimedUnit value={setup.target} onChange={(target) => set({ target })} />
      }
      spotterField={
        <SpotterField
          aimed={aimed}
          value={shot}
          onChange={({ spotter, attack }) =>
            set({ spotter, attack, spotterTag: spotter === shot.spotter && setup.spotterTag })
          }
        />
      }
    />
  );
}

/** One shot too many is left to the table, as for any attack. */
export function SpentWarning({ attacker, gun }: GunSetup): JSX.Element | null {
  const session = useSession();
  const unit = unitOfParty(session.view, attacker);
  if (!unit?.combat?.fired || gunsLeft(session, unit).some(({ code }) => code === gun)) return null;
  return (
    <Banner
      bad
      text={`This gun has no shot left in this round. Its card gives it ${barrelsOf(unit, gun)}.`}
    />
  );
}

export function FireOnTable(props: GunScreenProps): JSX.Element {
  const { draft, playerId, value: setup } = props;
  const view = viewWithQueuedHits(useSession());
  const order = orderOf(setup, draft);
  const aimed = aimOrder(view, order);
  const attacker = aimShot(view, shotOfOrder({ ...order, target: undefined }))?.attacker;
  const loaded = attacker && loadGun(attacker, order, view.settings.rules);
  const label = gunOf(setup.gun)?.label ?? setup.gun;
  const weapon = loaded?.allowed
    ? loaded.weapon
    : { label, pattern: 'blast' as const, rings: [{ damage: 0 }] };
  const isBlast = weapon.pattern === 'blast';
  const side = ownerOf(view, setup.attacker)?.side;
  const { attack } = setup;
  const warnings = [
    ...heldFireWarnings(view, setup.attacker),
    ...(order.spotter ? spotterWarnings(view, order.spotter, undefined) : []),
  ];
  return (
    <AreaRolls
      draft={draft}
      title={`${partyLabel(view, setup.attacker)}: ${weapon.label}`}
      playerId={playerId}
      weapon={weapon}
      number={aimed.allowed ? { allowed: true, ...aimed.number } : aimed}
      indirect={setup.mode === 'indirect'}
      aimedAt={isBlast ? order.target : undefined}
      offers={isBlast ? undefined : (party) => !isPieceParty(party) && ownerOf(view, party)?.side !== side}
      moves={Boolean(setup.shell && SHELLS.rows[setup.shell].atAircraft)}
      command={{ type: 'fireGun', round: draft.round, ...order, target: isBlast ? order.target : undefined }}
      attacker={order.attacker}
      byPaper={'paper' in setup.attacker}
      caveats={[...((aimed.allowed && aimed.caveats) || []), ...caveatsOn(view, order)]}
      onOverride={(targetNumber) => patcher(props)({ attack: { ...attack, overrides: { targetNumber } } })}
    >
      <SpentWarning {...setup} />
      {warnings.map((warning) => (
        <Banner key={warning} bad text={warning} />
      ))}
      <GunFields {...props} />
      <Situation order={order} {...props} />
      <GunnerFields {...props} />
    </AreaRolls>
  );
}
