/** What an alert says. It is written from a watcher's view, so it has no secret to give away. */

import { list } from '../../common/words.ts';
import { lanceCount, placeOf, sideOf } from '../../game/engine/lookup.ts';
import { stageName } from '../../game/engine/phases.ts';
import type { View } from '../../game/view.ts';
import { alertTag } from '../../protocol/alerts.ts';
import { gamePath, seatPath } from '../../protocol/code.ts';
import { coverTag } from '../../protocol/coverWaits.ts';
import type { Due } from './plan.ts';

export interface Alert {
  /** Alerts with the same key replace each other, and are cleared together. */
  key: string;
  title: string;
  body: string;
  level: number;
  path: string;
  tag: string;
}

/** These two keep an alert within the smallest limit of any service, Discord's 2,000 characters. */
const MAX_NAMES = 6;
const MAX_CODE_POINTS = 60;

function clip(name: string): string {
  const points = [...name];
  return points.length > MAX_CODE_POINTS ? `${points.slice(0, MAX_CODE_POINTS).join('')}…` : name;
}

function demand(view: View, level: number): string {
  if (view.phase === 'initiative') return 'roll for Initiative';
  if (view.phase === 'end') return 'finish your End Phase';
  return level === 0 ? 'your turn' : 'TAKE YOUR TURN!!!';
}

/** One alert for all that has come due at an address: for the table's, that may be several players. */
export function alertOf(code: string, view: View, due: readonly [Due, ...Due[]]): Alert {
  const [{ key, wait }] = due;
  const alone = due.length === 1;
  const level = Math.max(...due.map((one) => one.level));
  const names = due.slice(0, MAX_NAMES).map((one) => clip(placeOf(view, one.wait.playerId).player.name));
  if (due.length > MAX_NAMES) names.push(`${due.length - MAX_NAMES} more`);
  const played = wait.playedId === undefined ? undefined : view.support.played[wait.playedId];
  const facts = [
    level > 0 && (wait.turn || played) && `Reminder ${level}`,
    played && `${clip(sideOf(view, played.sideId).name)} declared ${clip(played.card.name)}`,
    view.round > 0 && `Round ${view.round}`,
    stageName(view),
    alone && wait.turn && lanceCount(view, wait.turn.lances),
    clip(view.settings.name),
  ];
  return {
    key,
    title: `${list(names)}: ${played ? 'do you play air cover?' : demand(view, level)}`,
    body: facts.filter(Boolean).join(' · '),
    level,
    path: alone ? seatPath(code, wait.playerId) : gamePath(code),
    tag: (played ? coverTag : alertTag)(code, wait.playerId),
  };
}

export function testAlert(code: string, gameName: string): Alert {
  return {
    key: `${code} test`,
    title: 'Lancecall test',
    body: `Turns in ${clip(gameName)} will be called like this.`,
    level: 0,
    path: gamePath(code),
    tag: alertTag(code, 'test'),
  };
}
