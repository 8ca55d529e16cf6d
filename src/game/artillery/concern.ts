/** Artillery, on the table and off it. Its damage is an area attack's. */

import { afterSpotterAttack } from '../../rules/artillery/offBoard.ts';
import { shownWeapon, shownWorking } from '../area/shown.ts';
import type { Battle } from '../battle.ts';
import { hasAttacked } from '../combat/spotting.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { undrafted } from '../engine/drafts.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import { combatantOf } from '../units/status.ts';
import { artilleryEvents } from './events.ts';
import { firingCommands } from './firing.ts';
import { plottingCommands } from './plotting.ts';
import {
  type Aim,
  type ArtilleryState,
  type ArtilleryView,
  type Battery,
  isDue,
  type ShellInFlight,
} from './state.ts';

const initial: ArtilleryState = { batteries: {} };

const shownBatteries = byId(
  shown<Battery>({
    playerId: true,
    unitId: true,
    name: true,
    skill: true,
    gun: true,
    fired: true,
    landed: true,
  }),
);
const shownAims = byId(eachOf(shown<Aim>({ point: true, earlierShots: true, zeroed: true })));
const shownShell = shown<ShellInFlight>({
  id: true,
  batteryId: true,
  by: shown({ playerId: true, unitId: true, label: true }),
  firedRound: true,
  landsRound: true,
  point: true,
  weapon: shownWeapon,
  number: shownWorking,
  shell: true,
  prePlotted: true,
  enemy: shown({ playerId: true, unitId: true, name: true }),
  spotterId: true,
  earlierShots: true,
  zeroed: true,
});

function view({ battle, audience }: Viewing): ArtilleryView {
  if (Object.keys(battle.batteries).length === 0) return {};
  const shells = battle.sides.flatMap(({ id, gunnery }) => {
    const known = gunnery?.shells.filter((shell) => audience.includes(id) || isDue(battle, shell)) ?? [];
    return known.length > 0 ? [[id, known.map(shownShell)]] : [];
  });
  const aims = battle.sides.map(({ id, gunnery }) =>
    audience.includes(id) ? gunnery && shownAims(gunnery.aims) : {},
  );
  return {
    artillery: {
      batteries: shownBatteries(battle.batteries),
      shells: Object.fromEntries(shells),
      aims: Object.assign({}, ...aims),
    },
  };
}

/** A spotter's attack counts against the shots of its round, whether it came before them or after. */
function noteSpotterAttacks(battle: Battle): void {
  if (!undrafted(battle.sides).some(({ gunnery }) => gunnery)) return;
  for (const shell of battle.sides.flatMap(({ gunnery }) => gunnery?.shells ?? [])) {
    const spotter = shell.spotterId && shell.firedRound === battle.round && battle.units[shell.spotterId];
    if (spotter && hasAttacked(battle, { unitId: spotter.id }))
      shell.number = afterSpotterAttack(shell, combatantOf(spotter), battle.settings.rules);
  }
}

export const artillery = {
  initial,
  commands: { ...firingCommands, ...plottingCommands },
  events: artilleryEvents,
  after: {
    unitFought: noteSpotterAttacks,
    roundBegan(battle): void {
      for (const battery of Object.values(battle.batteries)) battery.fired = 0;
    },
  },
  view,
} satisfies Concern;
