/** The screens under Game options. */

import type { ComponentType } from 'preact';
import { mayPlay } from '../../../game/engine/rights.ts';
import type { IconName } from '../../kit/display/Icon.tsx';
import { lazy } from '../../kit/layout/lazy.tsx';
import { expectsCards } from '../../link/mine.ts';
import type { Session } from '../../link/session.ts';
import { Invite } from '../../parts/hosting/entry.tsx';
import { AlertsScreen } from '../alerts/AlertsScreen.tsx';
import { Extras } from './Extras.tsx';
import { HostTools } from './HostTools.tsx';
import { Players } from './Players.tsx';
import { Reminders } from './Reminders.tsx';
import { Settings } from './Settings.tsx';
import { Teams } from './Teams.tsx';
import { ThisDevice } from './ThisDevice.tsx';

export interface Section {
  segment: string;
  title: string;
  hint: string;
  /** In place of `hint`, for a game on this device. */
  deviceHint?: string;
  icon: IconName;
  Screen: ComponentType;
  /** Who can change anything there. A host's section is not shown to others, and none of these to a watcher. */
  for?: 'players' | 'editors' | 'host';
  wide?: boolean;
  /** Whether the menu lists it, which by default it does. */
  inUse?: (session: Session) => boolean;
}

const SECTIONS: readonly Section[] = [
  {
    segment: 'players',
    title: 'Players',
    hint: 'Add, remove, reorder, give lances',
    icon: 'players',
    Screen: Players,
    for: 'editors',
    wide: true,
  },
  {
    segment: 'teams',
    title: 'Teams',
    hint: 'Names, colours and secret identities',
    icon: 'flag',
    Screen: Teams,
    for: 'editors',
  },
  {
    segment: 'reminders',
    title: 'Turn reminders',
    hint: 'When slow players are nagged',
    icon: 'bell',
    Screen: Reminders,
    for: 'editors',
  },
  {
    segment: 'settings',
    title: 'Settings',
    hint: 'Kind of evening, closing time, rules',
    icon: 'sliders',
    Screen: Settings,
    for: 'editors',
  },
  {
    segment: 'format',
    title: 'Format and catalog',
    hint: "Limits, each side's points, and cards on loan",
    deviceHint: "Limits, and each side's points",
    icon: 'units',
    Screen: lazy(async () => (await import('../units/manage/FormatScreen.tsx')).FormatScreen, {
      ahead: false,
    }),
    inUse: expectsCards,
  },
  {
    segment: 'extras',
    title: 'Add to this game',
    hint: 'Optional: unit cards, a scenario, terrain, support',
    icon: 'plus',
    Screen: Extras,
    for: 'players',
    inUse: ({ view }) => view.phase !== 'over',
  },
  {
    segment: 'report',
    title: 'Battle report',
    hint: 'Times and losses so far',
    icon: 'chart',
    Screen: lazy(async () => (await import('../report/GameReport.tsx')).GameReport),
    wide: true,
  },
  {
    segment: 'invite',
    title: 'Invite',
    hint: 'QR code, link and the TV view',
    deviceHint: 'Move to a server, or open the TV view',
    icon: 'invite',
    Screen: Invite,
  },
  {
    segment: 'alerts',
    title: 'Alerts on this phone',
    hint: 'Sound, and reaching a locked phone',
    deviceHint: 'Sound, and keeping the screen on',
    icon: 'bell',
    Screen: AlertsScreen,
  },
  {
    segment: 'device',
    title: 'This device',
    hint: 'Seats and theme',
    deviceHint: 'Theme',
    icon: 'phone',
    Screen: ThisDevice,
  },
  {
    segment: 'host',
    title: 'Host tools',
    hint: 'Devices, the host link, delete the game',
    deviceHint: 'Delete the game',
    icon: 'key',
    Screen: HostTools,
    for: 'host',
  },
];

/** Those that this device may open. */
export function sectionsFor({ who }: Session): Section[] {
  return SECTIONS.filter((section) => !section.for || (section.for === 'host' ? who.host : mayPlay(who)));
}
