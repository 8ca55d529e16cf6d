import type { Command } from '../../../game/concerns.ts';
import { allPlayers } from '../../../game/engine/lookup.ts';
import type { Rematch, RematchPlayer, RematchSide } from '../../../game/rematch.ts';
import type { Identity } from '../../../game/roster/state.ts';
import type { Scenario } from '../../../game/scenario/schemas.ts';
import type { Setup } from '../../../game/setup.ts';
import type { View } from '../../../game/view.ts';
import { unusedColor } from '../../parts/roster/ColorPicker.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { randomId } from '../../platform/ids.ts';

export interface PlayerDraft extends Partial<Pick<RematchPlayer, 'carded' | 'paperFlying' | 'force'>> {
  key: string;
  name: string;
  lances: number;
}

export interface SideDraft extends Identity, Pick<RematchSide, 'support'> {
  key: string;
  secret: Identity | null;
  /** The secret comes along without being shown. */
  folded?: boolean;
  initiativeBonus: number;
  players: PlayerDraft[];
}

/** The setup form as it is being filled in. */
export interface Draft extends Omit<Setup, 'sides'>, Pick<Rematch, 'supportCards'> {
  sides: SideDraft[];
  /** The game that Play again has copied. */
  copied?: { name: string; whole: boolean };
  scenario?: Scenario;
}

export function blankPlayer(): PlayerDraft {
  return { key: randomId(), name: '', lances: 1 };
}

export function blankSide(others: readonly SideDraft[]): SideDraft {
  return {
    key: randomId(),
    ...unusedColor(others),
    secret: null,
    initiativeBonus: 0,
    players: [blankPlayer()],
  };
}

export function blankDraft(): Draft {
  const first = blankSide([]);
  return { name: '', sides: [first, blankSide([first])] };
}

export function draftFrom({
  settings,
  reminderMinutes,
  hostOnly,
  sides,
  supportCards,
  whole,
  scenario,
}: Rematch): Draft {
  return {
    name: settings.name,
    copied: { name: settings.name, whole },
    settings,
    reminderMinutes,
    hostOnly,
    supportCards,
    scenario,
    sides: sides.map((side) => ({
      ...side,
      key: randomId(),
      players: [...side.players.map((player) => ({ ...player, key: randomId() })), blankPlayer()],
    })),
  };
}

/** The form gets a side for each that the scenario has a part for. */
export function withScenario(draft: Draft, scenario: Scenario): Draft {
  const sides = [...draft.sides];
  while (sides.length < (scenario.sides?.length ?? 0)) sides.push(blankSide(sides));
  return { ...draft, sides, scenario };
}

/** A row without a name is no player. It keeps its lances and cards, since the name may only be being retyped. */
export function isBlank(player: PlayerDraft): boolean {
  return player.name.trim() === '';
}

export function defaultName({ scenario }: Pick<Draft, 'scenario'>): string {
  return scenario?.title?.trim() || `${new Date().toLocaleDateString('en', { weekday: 'long' })}'s battle`;
}

/** Undefined while a name is missing or too long. */
export function toSetup({
  copied: _copied,
  supportCards: _cards,
  scenario,
  ...draft
}: Draft): Setup | undefined {
  const sides = draft.sides.map(({ key: _key, folded: _folded, support: _support, players, ...side }) => ({
    ...side,
    players: players.filter((player) => !isBlank(player)).map(({ name, lances }) => ({ name, lances })),
  }));
  const setup = { ...draft, name: draft.name.trim() || defaultName({ scenario }), sides };
  const named = [
    setup,
    ...sides.flatMap((side) => [side, ...(side.secret ? [side.secret] : []), ...side.players]),
  ];
  return named.some(({ name }) => nameProblem(name)) ? undefined : setup;
}

/** Gives the new game its table of support cards, and its sides their points and hands. */
function supportCommands({ supportCards: cards, sides }: Draft, view: View): Command[] {
  const bySide = view.sides.flatMap(({ id: sideId }, index): Command[] => {
    const { points, hand } = sides[index]?.support ?? {};
    if (!points) return [];
    const given: Command = { type: 'setSupportPoints', points: { [sideId]: points } };
    return hand ? [given, { type: 'chooseSupport', sideId, hand }] : [given];
  });
  return cards ? [{ type: 'setSupportCards', cards }, ...bySide] : bySide;
}

/** Hands the players of the new game their cards and their aerospace on paper. First cards replace a typed count, so what was on paper is added again. */
function cardCommands(draft: Draft, view: View): Command[] {
  const drafts = draft.sides.flatMap(({ players }) => players.filter((player) => !isBlank(player)));
  return allPlayers(view).flatMap(({ id: playerId }, index): Command[] => {
    const { force = [], carded = 0, lances = 0, paperFlying = 0 } = drafts[index] ?? {};
    const flying = Math.min(paperFlying, lances - carded);
    const flights: Command[] = flying > 0 ? [{ type: 'setPaperFlying', playerId, lances: flying }] : [];
    if (force.length === 0) return flights;
    const cards: Command = { type: 'addForce', playerId, lances: force };
    return lances > carded ? [cards, { type: 'setLances', playerId, lances }, ...flights] : [cards];
  });
}

export function firstCommands(draft: Draft, view: View): Command[] {
  const { scenario } = draft;
  const forces = [...cardCommands(draft, view), ...supportCommands(draft, view)];
  return scenario ? [{ type: 'loadScenario', scenario }, ...forces] : forces;
}
