import type { JSX } from 'preact';
import { weatherOf } from '../../../game/field/weather.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { Subheading } from '../../kit/layout/Page.tsx';
import { useSession } from '../../link/context.ts';
import { presetName } from '../../parts/settings.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { Contents } from './Contents.tsx';
import { screenAt } from './screens.tsx';

/** The reference and the calculators, under the game's own switches. */
export function RulesTab({ route }: RouteProps): JSX.Element {
  const session = useSession();
  const game = session.view;
  // Without fire a game has no weather, and the calculator asks for it.
  const weather = game.settings.fire ? weatherOf(game) : undefined;
  const setting = { base: session.path('rules'), rules: game.settings.rules, game, weather };
  const screen = screenAt(route[0], setting);
  if (!screen) {
    return (
      <Contents {...setting}>
        <div class="panel menu">
          <MenuItem
            icon="sliders"
            title={presetName(setting.rules)}
            hint="Every page follows this game's Settings"
            to={session.path('options/settings')}
          />
        </div>
      </Contents>
    );
  }
  return (
    <>
      <Subheading title={screen.title} parent={setting.base} />
      {screen.body}
    </>
  );
}
