import type { JSX } from 'preact';
import type { RouteProps } from '../game/tabs.ts';
import { lazy } from '../kit/lazy.tsx';
import { CardScreen } from './card/CardScreen.tsx';
import { UnitList } from './UnitList.tsx';

// Managing cards brings in the force editor, which play itself does not need.
const BringScreen = lazy(async () => (await import('./manage/BringScreen.tsx')).BringScreen);

export function UnitsTab({ route: [first, second] }: RouteProps): JSX.Element {
  if (first === 'bring') return <BringScreen playerId={second} />;
  return first ? <CardScreen key={first} unitId={first} /> : <UnitList />;
}
