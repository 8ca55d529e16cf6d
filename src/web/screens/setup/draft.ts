import type { Identity } from '../../../game/roster/state.ts';
import type { Setup } from '../../../game/setup.ts';
import type { View } from '../../../game/view.ts';
import { unusedColor } from '../../parts/roster/ColorPicker.tsx';
import { nameProblem } from '../../parts/roster/names.ts';
import { randomId } from '../../platform/ids.ts';

export interface PlayerDraft {
  key: string;
  name: string;
  lances: number;
}

export interface SideDraft extends Identity {
  key: string;
  secret: Identity | null;
  initiativeBonus: number;
  players: PlayerDraft[];
}

/** The setup form as it is being filled in. */
export interface Draft extends Omit<Setup, 'sides'> {
  sides: SideDraft[];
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

/** An earlier game's sides and settings, with the lances that its players began with. */
export function draftFrom(view: View): Draft {
  return {
    name: view.settings.name,
    settings: { ...view.settings, closingAt: null },
    reminderMinutes: view.reminderMinutes,
    hostOnly: view.access.hostOnly,
    sides: view.sides.map(({ id, name, color, secret = null, initiativeBonus, players }) => ({
      key: id,
      name,
      color,
      secret,
      initiativeBonus,
      players: players.map((player) => ({
        key: player.id,
        name: player.name,
        lances: view.round === 0 ? player.lances : player.fielded,
      })),
    })),
  };
}

/** A row that was left as it came is no player. */
export function isUntouched(player: PlayerDraft): boolean {
  return player.name.trim() === '' && player.lances === 1;
}

export function defaultName(): string {
  return `${new Date().toLocaleDateString('en', { weekday: 'long' })}'s battle`;
}

/** Undefined while a name is missing or too long. */
export function toSetup(draft: Draft): Setup | undefined {
  const sides = draft.sides.map(({ key: _key, players, ...side }) => ({
    ...side,
    players: players.filter((player) => !isUntouched(player)).map(({ name, lances }) => ({ name, lances })),
  }));
  const setup = { ...draft, name: draft.name.trim() || defaultName(), sides };
  const named = [
    setup,
    ...sides.flatMap((side) => [side, ...(side.secret ? [side.secret] : []), ...side.players]),
  ];
  return named.some(({ name }) => nameProblem(name)) ? undefined : setup;
}
