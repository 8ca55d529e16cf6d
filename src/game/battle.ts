/** The types that the concerns make up together. The engine and the concerns import these, and nothing else, from above. */

import type { AbilitiesState, abilityEvents } from './abilities/concern.ts';
import type { aerospaceEvents } from './aerospace/events.ts';
import type { areaEvents } from './area/stored.ts';
import type { ArrivalsState, arrivalEvents } from './arrivals/concern.ts';
import type { artilleryEvents } from './artillery/events.ts';
import type { ArtilleryState } from './artillery/state.ts';
import type { clockEvents } from './clock/concern.ts';
import type { dogfightEvents } from './combat/dogfights.ts';
import type { combatEvents } from './combat/events.ts';
import type { MarkerState, markerEvents } from './combat/markers.ts';
import type { NoShotState, noShotEvents } from './combat/noShot.ts';
import type { DogfightsState } from './combat/positions.ts';
import type { ShotsState } from './combat/shotsMade.ts';
import type { spotterEvents } from './combat/spotters.ts';
import type { SpotterState } from './combat/spotting.ts';
import type { tauntEvents } from './combat/taunt.ts';
import type { TauntsState } from './combat/taunts.ts';
import type { DamageState } from './damage/concern.ts';
import type { damageEvents } from './damage/events.ts';
import type { EndingState, endingEvents } from './ending/events.ts';
import type { Tagged } from './engine/event.ts';
import type { historyEvents } from './engine/history/concern.ts';
import type { fieldEvents } from './field/events.ts';
import type { FieldState } from './field/field.ts';
import type { networkEvents } from './networks/events.ts';
import type { NetworksState } from './networks/networks.ts';
import type { pilotEvents } from './pilots/events.ts';
import type { SecondChanceState } from './pilots/initiative.ts';
import type { rosterEvents } from './roster/events.ts';
import type { RosterState } from './roster/state.ts';
import type { scenarioEvents } from './scenario/events.ts';
import type { ScenarioState } from './scenario/state.ts';
import type { SettingsState } from './settings/concern.ts';
import type { settingsEvents } from './settings/events.ts';
import type { supportEvents } from './support/events.ts';
import type { SupportState } from './support/support.ts';
import type { turnEvents } from './turns/events.ts';
import type { TurnsState } from './turns/state.ts';
import type { UnitsState } from './units/concern.ts';
import type { unitEvents } from './units/events.ts';
import type { withdrawalEvents } from './withdrawal/events.ts';

/** Everything that Undo can take back: the fold of the actions that still stand. */
export type Battle = SettingsState &
  RosterState &
  TurnsState &
  UnitsState &
  NoShotState &
  MarkerState &
  ShotsState &
  ArtilleryState &
  SpotterState &
  NetworksState &
  SecondChanceState &
  TauntsState &
  SupportState &
  DogfightsState &
  AbilitiesState &
  ScenarioState &
  ArrivalsState &
  EndingState &
  DamageState & { field: FieldState };

export type GameEvent = Tagged<
  typeof settingsEvents &
    typeof rosterEvents &
    typeof turnEvents &
    typeof clockEvents &
    typeof unitEvents &
    typeof damageEvents &
    typeof fieldEvents &
    typeof combatEvents &
    typeof areaEvents &
    typeof artilleryEvents &
    typeof noShotEvents &
    typeof markerEvents &
    typeof spotterEvents &
    typeof networkEvents &
    typeof pilotEvents &
    typeof tauntEvents &
    typeof supportEvents &
    typeof dogfightEvents &
    typeof aerospaceEvents &
    typeof abilityEvents &
    typeof scenarioEvents &
    typeof withdrawalEvents &
    typeof arrivalEvents &
    typeof endingEvents &
    typeof historyEvents
>;
