import type { JSX } from 'preact';
import { ListBeside } from '../../kit/layout/ListBeside.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { CardScreen } from './card/CardScreen.tsx';
import { BringScreen, PrintScreen } from './manage/entry.ts';
import { UnitList } from './UnitList.tsx';

export function UnitsTab({ route: [first, second] }: RouteProps): JSX.Element {
  if (first === 'bring') return <BringScreen playerId={second} />;
  if (first === 'print') return <PrintScreen playerId={second} />;
  if (!first) return <UnitList />;
  return (
    <ListBeside label="All units" list={<UnitList beside />}>
      <CardScreen key={first} unitId={first} />
    </ListBeside>
  );
}
