/** Noticing that a command would replace a value that has changed since its sender saw it. */

import { list } from '../../common/words.ts';
import type { Command } from '../../game/concerns.ts';
import { findPlayer, findSide } from '../../game/engine/lookup.ts';
import { findLance } from '../../game/units/unit.ts';
import type { View } from '../../game/view.ts';
import type { ApiError } from '../../protocol/messages.ts';
import { idsIn } from './taps.ts';

/** Values as JSON, by a key that names their subject and their field. */
export type Values = Record<string, string>;

export const CHANGED_MEANWHILE = 'changedMeanwhile';

/** The part of the view whose fields the command's own fields replace. */
function recordUnder(view: View, command: Command): object | undefined {
  switch (command.type) {
    case 'renamePlayer':
      return findPlayer(view, command.playerId)?.player;
    case 'editSide':
      return findSide(view, command.sideId);
    case 'setSettings':
      return view.settings;
    case 'setReminders':
      return { minutes: view.reminderMinutes };
    case 'editLance':
      return findLance(view, ({ id }) => id === command.lanceId)?.lance;
    case 'editUnit':
    case 'correctUnit':
      return view.units[command.unitId];
    case 'setNetworks':
      return view.editedNetworks[command.sideId] ?? {};
    case 'editScenario':
    case 'setWeather':
      return view.field;
    case 'setSupportPoints':
    case 'setSupportCards':
      return view.support;
    case 'chooseSupport':
      return { hand: view.hands[command.sideId] };
    case 'setPlan':
      return view.scenario?.plan ?? {};
    case 'editObjective':
      return { objective: view.scenario?.objectives.find(({ id }) => id === command.objectiveId)?.terms };
    case 'editPiece':
      return view.field.pieces[command.pieceId];
    case 'editCloud':
      return view.field.clouds[command.cloudId];
    default:
      return undefined;
  }
}

interface Replacement {
  path: string[];
  present: string;
  wanted: string;
}

function replacements(wanted: unknown, present: unknown, path: string[]): Replacement[] {
  if (wanted === undefined) return [];
  // A format is replaced whole, so a rule that someone else has added would go with it.
  if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted) || path[0] === 'format')
    return [{ path, present: JSON.stringify(present ?? null), wanted: JSON.stringify(wanted) }];
  return Object.entries(wanted).flatMap(([key, value]) =>
    replacements(value, (present as Record<string, unknown> | null | undefined)?.[key], [...path, key]),
  );
}

function replacementsBy(command: Command, view: View): [key: string, Replacement][] {
  if (command.type === 'holdObjective') {
    // Its `sideId` is the answer, and so no part of the key.
    const { objectiveId, round, sideId } = command;
    const holder = (id?: string | null): string => findSide(view, id ?? '')?.name ?? 'nobody';
    const present = holder(view.scenario?.objectives.find(({ id }) => id === objectiveId)?.holders[round]);
    return [[`${objectiveId},${round}`, { path: ['holder'], present, wanted: holder(sideId) }]];
  }
  const record = recordUnder(view, command);
  const found = record ? replacements({ ...command, type: undefined }, record, []) : [];
  return found.map((each) => [[command.type, ...idsIn(command), ...each.path].join(), each]);
}

/** What the command would replace in that view, if it is of a kind that replaces anything. */
export function valuesUnder(command: Command, view: View): Values | undefined {
  if (command.type === 'resume') return { pausedAtMs: String(view.clock.elapsedMs) };
  const found = replacementsBy(command, view);
  return found.length > 0 ? Object.fromEntries(found.map(([key, { present }]) => [key, present])) : undefined;
}

const LONGEST_QUOTE = 60;

/** "armor is now 3". A side's secret is not spelled out on a screen that lies face up. */
function describe({ path, present }: Replacement): string {
  const field = path.join(' ').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const readable =
    path[0] !== 'secret' && present.length <= LONGEST_QUOTE && !/^null|\{|^\d{10}/.test(present);
  return readable ? `${field} (now ${present.replace(/^\[(.*)\]$/, '$1') || 'none'})` : field;
}

/** Refuses a command that would replace anything but what its sender `saw`, or what they want anyway. */
export function refuseIfChanged(command: Command, saw: Values, view: View): ApiError | undefined {
  // Game time stands still in a pause, so another reading means another pause.
  if (
    command.type === 'resume' &&
    view.clock.state === 'paused' &&
    saw.pausedAtMs !== String(view.clock.elapsedMs)
  )
    return { code: 'playedOn', message: 'Play has gone on since that tap, so this new pause stands.' };
  const changed = replacementsBy(command, view)
    .filter(([key, { present, wanted }]) => present !== saw[key] && present !== wanted)
    .map(([, each]) => describe(each));
  if (changed.length === 0) return undefined;
  return { code: CHANGED_MEANWHILE, message: `Changed since you saw it: ${list(changed)}.` };
}
