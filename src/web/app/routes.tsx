/** The route table: every screen, by its path. Those that are `lazy` are fetched in this order while the phone is idle. */

import type { ComponentType, JSX } from 'preact';
import { isFieldInUse } from '../../game/field/field.ts';
import { isSupportInUse, mayAttack } from '../../game/support/inUse.ts';
import { hasCards } from '../../game/units/cardsOrPaper.ts';
import type { PAGE_PATHS } from '../../protocol/code.ts';
import { normaliseCode } from '../../protocol/code.ts';
import { lazy } from '../kit/layout/lazy.tsx';
import type { RouteProps } from '../platform/router.ts';
import { FieldTab } from '../screens/field/entry.ts';
import { Join } from '../screens/join/Join.tsx';
import { SupportScreen } from '../screens/support/entry.ts';
import { TurnTab } from '../screens/turn/TurnTab.tsx';
import { UnitsTab } from '../screens/units/entry.ts';
import { GameRoot } from './GameRoot.tsx';
import type { GameRoutes } from './GameScreen.tsx';

const AttackScreen = lazy(async () => (await import('../screens/combat/AttackScreen.tsx')).AttackScreen, {
  ahead: false,
});
const RulesTab = lazy(async () => (await import('../screens/rules/RulesTab.tsx')).RulesTab);
const LogTab = lazy(async () => (await import('../screens/log/LogTab.tsx')).LogTab);
const Options = lazy(async () => (await import('../screens/options/Options.tsx')).Options);
const Tv = lazy(async () => (await import('../screens/tv/Tv.tsx')).Tv);
const TvReport = lazy(async () => (await import('../screens/report/TvReport.tsx')).TvReportScreen);
const Home = lazy(async () => (await import('../screens/home/Home.tsx')).Home);
const ForcesPage = lazy(async () => (await import('../screens/forces/ForcesPage.tsx')).ForcesPage);
const ScenariosPage = lazy(
  async () => (await import('../screens/scenario/ScenariosPage.tsx')).ScenariosPage,
  { ahead: false },
);
const RulesPage = lazy(async () => (await import('../screens/rules/RulesPage.tsx')).RulesPage);
const DevicePage = lazy(async () => (await import('../screens/device/DevicePage.tsx')).DevicePage, {
  ahead: false,
});
const SharedReport = lazy(async () => (await import('../screens/report/SharedReport.tsx')).SharedReport);
const Setup = lazy(async () => (await import('../screens/setup/Setup.tsx')).Setup);

/** What follows `/g/:code`. The first is also for any path that is not here. */
const GAME_SCREENS: GameRoutes = [
  { segment: '', Screen: TurnTab, tab: { title: 'Turn', icon: 'turn' } },
  { segment: 'units', Screen: UnitsTab, tab: { title: 'Units', icon: 'units' }, inUse: hasCards },
  { segment: 'field', Screen: FieldTab, tab: { title: 'Field', icon: 'field' }, inUse: isFieldInUse },
  { segment: 'rules', Screen: RulesTab, tab: { title: 'Rules', icon: 'rules' } },
  { segment: 'log', Screen: LogTab, tab: { title: 'Log', icon: 'log' } },
  { segment: 'attack', Screen: AttackScreen, inUse: mayAttack },
  { segment: 'support', Screen: SupportScreen, inUse: isSupportInUse },
  { segment: 'options', Screen: Options },
  { segment: 'seat', Screen: () => <Join again /> },
  { segment: 'tv', Screen: ({ route }) => (route[0] === 'report' ? <TvReport /> : <Tv />), tv: true },
];

function Game({ route: [typedCode = '', segment, ...route] }: RouteProps): JSX.Element {
  const code = normaliseCode(typedCode);
  const current = GAME_SCREENS.find((each) => each.segment === segment) ?? GAME_SCREENS[0];
  return (
    <GameRoot
      key={`${code} ${current.tv}`}
      code={code}
      routes={GAME_SCREENS}
      current={current}
      route={route}
    />
  );
}

export const PAGE_ROUTES: Record<keyof typeof PAGE_PATHS, ComponentType<RouteProps>> = {
  '': Home,
  new: Setup,
  rules: RulesPage,
  forces: ForcesPage,
  scenarios: ScenariosPage,
  device: DevicePage,
  r: ({ route: [key = ''] }) => <SharedReport key={key} reportKey={key} />,
  g: Game,
};
