/** What a device keeps of a gun's shot, which guns have shots left, and which shells are due. */

import { shorten } from '../../../../common/text.ts';
import { type GunOrder, type PlotOrder, shotsFired } from '../../../../game/artillery/aim.ts';
import { batteryIdOf, isDue, isSamePoint, type ShellInFlight } from '../../../../game/artillery/state.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { LIMITS } from '../../../../game/engine/limits.ts';
import { playerOrStandIn } from '../../../../game/engine/lookup.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { cannotAttack, combatantOf } from '../../../../game/units/status.ts';
import { type Unit, unitLabel } from '../../../../game/units/unit.ts';
import type { SpecialCode } from '../../../../rules/abilities/table.ts';
import { type CarriedGun, gunsOf } from '../../../../rules/artillery/guns.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import type { Session } from '../../../link/session.ts';
import type { FireMode } from '../../../parts/attack/GunKeys.tsx';
import type { Owed } from '../../../parts/turns/owed.tsx';
import { type Stored, stored } from '../../../platform/storage.ts';
import { partyKey } from '../parties.ts';
import { type AreaDraft, draftsOf, isUnfinished } from './draft.ts';

export interface GunSetup extends GunOrder, Pick<PlotOrder, 'inches' | 'rounds' | 'shellsSeen'> {
  mode: FireMode;
  point?: string;
  prePlotted?: boolean;
  /** The spotter of an off-board shot. */
  observer?: PlotOrder['spotter'];
  /** The gun that counter-battery fire is aimed at. */
  enemy?: Party;
}

export type GunDraft = AreaDraft<GunSetup>;

const ON_TABLE: Pick<GunSetup, 'attack'> = { attack: { range: 'medium' } };

/** By battery. An off-board gun mostly fires at one point for round after round. */
function lastPlots({ code }: Session): Stored<Record<string, GunSetup>> {
  return stored<Record<string, GunSetup>>(`plots.${code}`, {});
}

export function rememberPlot(session: Session, setup: GunSetup): void {
  const known = lastPlots(session);
  const { attacker, observer } = setup;
  const lasting = {
    ...setup,
    ...ON_TABLE,
    target: undefined,
    spotter: undefined,
    spotterTag: undefined,
    attacker: 'unitId' in attacker ? { unitId: attacker.unitId } : attacker,
    observer: observer && { ...observer, attacked: undefined },
  };
  known.set({ ...known.value, [batteryIdOf(attacker, setup.gun)]: lasting });
}

/** A shot begins as that gun's last plot, or else as direct fire. */
export function openingSetup(session: Session, attacker: Party, gun: SpecialCode, target?: Party): GunSetup {
  const plotted = target ? undefined : lastPlots(session).value[batteryIdOf(attacker, gun)];
  return plotted ?? { attacker, gun, target, mode: 'direct', ...ON_TABLE };
}

/** A shot opens as the gun's last plot, and another point must not inherit that one's sure hit. */
export function withPoint(session: Session, setup: GunSetup, point: string): GunSetup {
  const last = lastPlots(session).value[batteryIdOf(setup.attacker, setup.gun)];
  const isLast = (each = ''): boolean => last?.prePlotted === true && isSamePoint(last.point ?? null, each);
  return { ...setup, point, ...(isLast(setup.point) && !isLast(point) && { prePlotted: false }) };
}

/** A card in reserve fires as a gun on paper would, so that the game tells nothing of the card. */
export function setupFromReserve(session: Session, playerId: string, unit: Unit, gun: SpecialCode): GunSetup {
  const { skill, specials, pilotAbilities } = factsOf(combatantOf(unit), session.view.settings.rules);
  const name = shorten(unitLabel(unit), LIMITS.nameLength);
  const attacker = { playerId, name, paper: { skill, specials, pilotAbilities } };
  const weaponHits = unit.condition.effects.filter((effect) => effect === 'weapon').length;
  const setup = { ...openingSetup(session, attacker, gun), attacker, weaponHits };
  return setup.mode === 'direct' ? { ...setup, mode: 'offBoard' } : setup;
}

/** A card's guns with the shots that they have left in this round. It counts those that are still in the outbox. */
export function gunsLeft({ view, outbox }: Session, unit: Unit): CarriedGun[] {
  const guns = gunsOf(unit.card);
  if (guns.length === 0 || cannotAttack(view, unit)) return [];
  const queued = [...outbox.pending('fireGun'), ...outbox.pending('plotShell')];
  return guns
    .map((gun) => {
      const fired = view.artillery ? shotsFired(view.artillery, { unitId: unit.id }, gun.code) : 0;
      const waiting = queued.filter((sent) => partyKey(sent.attacker) === unit.id && sent.gun === gun.code);
      return { ...gun, shots: gun.shots - fired - waiting.length };
    })
    .filter(({ shots }) => shots > 0);
}

export interface KnownShell {
  shell: ShellInFlight;
  side: SideView;
  /** Who is to land it. */
  playerId: string | undefined;
}

/** The shells that this device may see, without those that it has landed or dropped meanwhile. */
export function shellsKnown({ view, outbox }: Session): KnownShell[] {
  const ending = [...outbox.pending('landShell'), ...outbox.pending('dropShell')].map(
    ({ shellId }) => shellId,
  );
  return view.sides.flatMap((side) =>
    (view.artillery?.shells[side.id] ?? [])
      .filter(({ id }) => !ending.includes(id))
      .map((shell) => ({ shell, side, playerId: playerOrStandIn(side, shell.by.playerId)?.id })),
  );
}

/** Those that can be landed now, and whose rolls this device has not begun. */
export function shellsToLand(session: Session): KnownShell[] {
  const { view } = session;
  const begun = draftsOf(session).flatMap((draft) => (isUnfinished(draft) ? draft.start : []));
  return view.phase === 'combat' || view.phase === 'end'
    ? shellsKnown(session).filter(({ shell }) => isDue(view, shell) && !begun.includes(`shell/${shell.id}`))
    : [];
}

/** "Ballista (A1): Long Tom at The ford". */
export function shellTitle({ by, weapon, point }: ShellInFlight): string {
  return `${by.label}: ${weapon.label} at ${point}`;
}

export function shellsOwed(session: Session, playerIds?: readonly string[]): Owed[] {
  return shellsToLand(session)
    .filter(({ playerId }) => !playerIds || playerIds.includes(playerId ?? ''))
    .map(({ shell }) => ({
      title: 'A shell has not landed',
      text: `${shellTitle(shell)} is due. If it is not landed in this round, it comes up again in the next Combat Phase.`,
      label: 'Land the shell',
      path: session.path(`attack/shell/${shell.id}`),
    }));
}
