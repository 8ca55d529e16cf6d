import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/router.ts';
import { CardScreen } from './card/CardScreen.tsx';
import { BringScreen, PrintScreen } from './manage/entry.ts';
import { UnitList } from './UnitList.tsx';

export function UnitsTab({ route: [first, second] }: RouteProps): JSX.Element {
  if (first === 'bring') return <BringScreen playerId={second} />;
  if (first === 'print') return <PrintScreen playerId={second} />;
  return first ? <CardScreen key={first} unitId={first} /> : <UnitList />;
}
