/** What a side's cards add to its Initiative roll. Screens use all of this on a view. */

import {
  INITIATIVE_TOKEN_NAMES,
  type InitiativeToken,
  initiativeBonus,
  initiativeTokens,
} from '../../rules/force/initiative.ts';
import type { Member } from '../../rules/force/member.ts';
import { hasStealthSwitch } from '../../rules/unit/jamming.ts';
import type { Part } from '../../rules/working.ts';
import { pilotInitiativeParts } from '../pilots/initiative.ts';
import type { ForceTable } from '../pilots/uses.ts';
import type { Settings } from '../settings/settings.ts';
import { combatantOf } from '../units/status.ts';
import { isCarried, type Lance, onTable, type Unit, unitsIn } from '../units/unit.ts';

export interface SideTokens {
  /** By token, the unit that was chosen to hold it. */
  holderIds: Partial<Record<InitiativeToken, string>>;
  /** The side has rolled with them, and so they are never counted or moved again (p. 155). */
  fixed: boolean;
  /** The holders that stand in an enemy field in this round's Initiative Phase. */
  jammedIds: string[];
}

export const NO_TOKENS: SideTokens = { holderIds: {}, fixed: false, jammedIds: [] };

export interface TokensState {
  /** By side. */
  initiativeTokens: Record<string, SideTokens>;
}

/** The part of a battle, or of a view, that the bonuses follow from. */
export interface InitiativeContext extends TokensState {
  units: Readonly<Record<string, Unit>>;
  settings: Pick<Settings, 'initiativeBonuses' | 'rules'>;
}

interface Force {
  id: string;
  players: readonly { id: string; force: readonly Lance[] }[];
}

export interface HeldToken {
  token: InitiativeToken;
  /** Undefined when it has left the table or the side. */
  holder: Unit | undefined;
  /** The units that it could go on. Empty once it is fixed. */
  candidates: Unit[];
  jammed: boolean;
}

/** Reserves never count, since the bonus would tell of them. */
function cardsOf(table: InitiativeContext, { players }: Force): Unit[] {
  return players.flatMap(({ force }) => unitsIn(table, onTable(force)));
}

function memberOf(unit: Unit): Member {
  return { id: unit.id, unit: combatantOf(unit), absent: isCarried(unit) };
}

/** The one likeliest to keep a token working goes first. */
function byFitness(units: readonly Unit[]): Unit[] {
  const isHampered = (unit: Unit): number => Number(isCarried(unit) || hasStealthSwitch(unit.card));
  const points = ({ card }: Unit): number => card.armor + card.structure;
  return units.toSorted((a, b) => isHampered(a) - isHampered(b) || points(b) - points(a));
}

/** A side's tokens, whether or not the game plays with them. */
export function tokensOf(table: InitiativeContext, side: Force): HeldToken[] {
  const { holderIds, fixed, jammedIds } = table.initiativeTokens[side.id] ?? NO_TOKENS;
  const cards = cardsOf(table, side);
  const held = (token: InitiativeToken, candidates: Unit[]): HeldToken => {
    const holder = (fixed ? cards : candidates).find(({ id }) => id === holderIds[token]) ?? candidates[0];
    return { token, holder, candidates, jammed: holder !== undefined && jammedIds.includes(holder.id) };
  };
  if (fixed) return INITIATIVE_TOKEN_NAMES.flatMap((token) => (holderIds[token] ? held(token, []) : []));
  return initiativeTokens(cards.map(memberOf)).map(({ token, holderIds: ableIds }) =>
    held(token, byFitness(cards.filter(({ id }) => ableIds.includes(id)))),
  );
}

/** What one token adds in this round. */
export function tokenBonusOf(table: InitiativeContext, { token, holder, jammed }: HeldToken): Part[] {
  if (!holder) return [];
  const member: Member = { ...memberOf(holder), ...(jammed && { jammedBy: 'ECM' }) };
  return initiativeBonus([{ token, holder: member }], table.settings.rules).parts;
}

/** All that a side's cards add to its roll. The roll and the working on screen both come from here. */
export function cardBonusOf(table: InitiativeContext & ForceTable, side: Force): Part[] {
  const tokens = table.settings.initiativeBonuses ? tokensOf(table, side) : [];
  return [...tokens.flatMap((held) => tokenBonusOf(table, held)), ...pilotInitiativeParts(table, side)];
}
