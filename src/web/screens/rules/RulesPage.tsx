import type { JSX } from 'preact';
import { DEFAULT_RULES, type RuleSwitches } from '../../../rules/switches.ts';
import { Page } from '../../kit/layout/Page.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { stored } from '../../platform/storage.ts';
import { Contents } from './Contents.tsx';
import { RuleSettings } from './RuleSettings.tsx';
import { screenAt } from './screens.tsx';

const BASE = '/rules';

const chosen = stored<Partial<RuleSwitches>>('rules', {});

/** The reference and the calculators without a game, under the rules that this device has chosen. */
export function RulesPage({ route }: RouteProps): JSX.Element {
  const setting = { base: BASE, rules: { ...DEFAULT_RULES, ...chosen.value } };
  const screen = screenAt(route[0], setting);
  return (
    <Page wide title={screen?.title ?? 'Rules'} parent={screen ? BASE : '/'}>
      {screen?.body ?? (
        <Contents {...setting}>
          <div class="panel">
            <RuleSettings
              rules={setting.rules}
              onChange={(change) => chosen.set({ ...chosen.value, ...change })}
            />
          </div>
        </Contents>
      )}
    </Page>
  );
}
