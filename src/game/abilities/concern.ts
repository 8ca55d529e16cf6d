/** What cards' abilities add outside attacks: Initiative bonuses, counted uses, and the End Phase's rolls and choices. */

import { INITIATIVE_TOKEN_NAMES } from '../../rules/force/initiative.ts';
import type { Battle } from '../battle.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { byId, shown, shownKeys } from '../engine/shown.ts';
import type { EngineRollsState } from './endPhase.ts';
import { engineCommands, engineEvents, rollOwedEngines } from './engines.ts';
import type { SideTokens, TokensState } from './initiative.ts';
import type { UsesState } from './reminders.ts';
import { initiativeParts, tokenCommands, tokenEvents } from './tokens.ts';
import { useCommands, useEvents } from './uses.ts';

export type AbilitiesState = TokensState & UsesState & EngineRollsState;

const initial: AbilitiesState = { initiativeTokens: {}, roundUses: {}, engineRolls: {} };

export const abilityEvents = { ...tokenEvents, ...useEvents, ...engineEvents };

const shownTokens = byId(
  shown<SideTokens>({ holderIds: shownKeys(INITIATIVE_TOKEN_NAMES), fixed: true, jammedIds: true }),
);
const shownUses = byId(byId<number>());

function view({ battle }: Viewing): AbilitiesState {
  return {
    initiativeTokens: shownTokens(battle.initiativeTokens),
    roundUses: shownUses(battle.roundUses),
    engineRolls: battle.engineRolls,
  };
}

function clearRound(battle: Battle): void {
  battle.roundUses = {};
  battle.engineRolls = {};
  for (const tokens of Object.values(battle.initiativeTokens)) tokens.jammedIds = [];
}

export const abilities = {
  initial,
  commands: { ...tokenCommands, ...useCommands, ...engineCommands },
  events: abilityEvents,
  after: { roundBegan: clearRound },
  view,
  initiativeParts,
  onRoundEnd: rollOwedEngines,
} satisfies Concern;
