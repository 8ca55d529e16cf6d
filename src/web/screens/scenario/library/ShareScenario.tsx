import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import { checkScenario, SCENARIO_LINK, writeScenario } from '../../../../game/scenario/file.ts';
import type { Scenario } from '../../../../game/scenario/schemas.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { ShareSheet } from '../../../parts/sharing/ShareSheet.tsx';
import { saveFile } from '../../../platform/share.ts';

/** A button that offers the scenario as a link or a file. One that would not open again is not offered. */
export function ShareScenario({ scenario }: { scenario: Scenario }): JSX.Element {
  const [shared, setShared] = useState<Scenario>();
  const share = (): void => {
    const checked = checkScenario(scenario);
    if (checked instanceof Refusal) toast(checked.message);
    else setShared(checked);
  };
  return (
    <>
      <Button icon="invite" onClick={share}>
        Share
      </Button>
      {shared && (
        <ShareSheet
          title="Share the scenario"
          kind={SCENARIO_LINK}
          text={writeScenario(shared)}
          onFile={() =>
            saveFile(`${shared.title ?? 'Scenario'}.json`, writeScenario(shared, 2), 'application/json')
          }
          onClose={() => setShared(undefined)}
        />
      )}
    </>
  );
}
