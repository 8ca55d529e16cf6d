import type { ComponentType } from 'preact';
import { isFieldInUse } from '../../game/field/field.ts';
import { hasCards } from '../../game/units/movers.ts';
import type { View } from '../../game/view.ts';
import { FieldTab } from '../field/entry.ts';
import type { IconName } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { TurnTab } from '../turn/TurnTab.tsx';
import { UnitsTab } from '../units/entry.ts';

export interface RouteProps {
  /** The parts of the path after the screen's own. */
  route: readonly string[];
}

export interface Tab {
  /** Its part of the path. */
  segment: string;
  title: string;
  icon: IconName;
  Screen: ComponentType<RouteProps>;
  /** Keeps it out of the bar until the table uses it. Its path works all the same. */
  inUse?: (view: View) => boolean;
}

export const TURN_TAB: Tab = { segment: '', title: 'Turn', icon: 'turn', Screen: TurnTab };

export const TABS: readonly Tab[] = [
  TURN_TAB,
  { segment: 'units', title: 'Units', icon: 'units', Screen: UnitsTab, inUse: hasCards },
  { segment: 'field', title: 'Field', icon: 'field', Screen: FieldTab, inUse: isFieldInUse },
  {
    segment: 'rules',
    title: 'Rules',
    icon: 'rules',
    Screen: lazy(async () => (await import('../rules/RulesTab.tsx')).RulesTab),
  },
  {
    segment: 'log',
    title: 'Log',
    icon: 'log',
    Screen: lazy(async () => (await import('../log/LogTab.tsx')).LogTab),
  },
];
