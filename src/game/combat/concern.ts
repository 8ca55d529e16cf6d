/** Attacks. Their damage is in the events of units, damage and the field. Kept here is what later attacks go by. */

import type { Concern, Viewing } from '../engine/concern.ts';
import { byId, eachOf, shown } from '../engine/shown.ts';
import type { Marked } from '../units/markers.ts';
import { amendWithout } from './amend.ts';
import { attackCommands } from './attack.ts';
import { dogfightEvents } from './dogfights.ts';
import { combatEvents } from './events.ts';
import { ageAllMarkers, type MarkerState, markerCommands, markerEvents } from './markers.ts';
import { type NoShotState, noShotCommands, noShotEvents } from './noShot.ts';
import type { Dogfight, DogfightsState } from './positions.ts';
import type { ShotMade, ShotsState } from './shotsMade.ts';
import { spotterEvents } from './spotters.ts';
import type { SpotterState, Spotting } from './spotting.ts';
import { tauntCommands, tauntEvents } from './taunt.ts';
import type { Taunt, TauntsState } from './taunts.ts';

type CombatState = NoShotState & ShotsState & SpotterState & MarkerState & TauntsState & DogfightsState;

const initial: CombatState = {
  noShots: {},
  shots: {},
  spotters: {},
  paperMarkers: {},
  taunts: {},
  dogfights: [],
};

const shownShots = byId(
  eachOf(
    shown<ShotMade>({
      targetId: true,
      kind: true,
      range: true,
      extra: true,
      rearFired: true,
      networkRange: true,
      jammed: true,
      spotting: true,
      split: true,
      battery: true,
      run: true,
    }),
  ),
);
const shownSpotters = byId(shown<Spotting>({ targetId: true, attacks: true }));
const shownMarkers = byId(shown<Marked>({ markers: true, pendingMarkers: true }));
const shownDogfights = eachOf(shown<Dogfight>({ attackerId: true, targetId: true, position: true }));
const shownTaunts = byId(eachOf(shown<Taunt>({ round: true, kind: true, victimId: true })));

export const combat = {
  initial,
  commands: { ...attackCommands, ...noShotCommands, ...markerCommands, ...tauntCommands },
  events: {
    ...combatEvents,
    ...noShotEvents,
    ...markerEvents,
    ...spotterEvents,
    ...tauntEvents,
    ...dogfightEvents,
  },
  after: {
    roundBegan(battle): void {
      battle.noShots = {};
      battle.shots = {};
      battle.spotters = {};
      battle.dogfights = [];
      ageAllMarkers(battle);
    },
  },
  view: ({ battle }: Viewing): CombatState => ({
    noShots: battle.noShots,
    shots: shownShots(battle.shots),
    spotters: shownSpotters(battle.spotters),
    paperMarkers: shownMarkers(battle.paperMarkers),
    taunts: shownTaunts(battle.taunts),
    dogfights: shownDogfights(battle.dogfights),
  }),
  amendWithout,
} satisfies Concern;
