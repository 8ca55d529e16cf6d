import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SideView } from '../../../../game/roster/view.ts';
import { idsOf, objectiveData } from '../../../../game/scenario/data.ts';
import { targetsOf } from '../../../../game/scenario/score.ts';
import type { ObjectiveView } from '../../../../game/scenario/view.ts';
import type { View } from '../../../../game/view.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import { ObjectiveLines } from '../brief/Briefing.tsx';
import { briefOfGame } from '../brief/brief.ts';
import { Answers } from './Answers.tsx';

function secretsOf({ scenario }: View, side: SideView): ObjectiveView[] {
  return (scenario?.objectives ?? []).filter(({ secret, sideId }) => secret && sideId === side.id);
}

function OrdersSheet({ side, onClose }: Closable & { side: SideView }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const brief = briefOfGame(view);
  const secrets = secretsOf(view, side);
  const reveal = async (objectiveId: string): Promise<void> => {
    const detail = 'Everyone will see it, and its points will join the score.';
    if (await confirm({ title: 'Reveal this objective?', detail, action: 'Reveal it' }))
      void session.send({ type: 'revealObjective', sideId: side.id, objectiveId });
  };
  return (
    <Sheet title={`Secret orders of ${side.name}`} onClose={onClose}>
      {secrets.map((objective) => {
        const drawn = { ...objective, pieceIds: targetsOf(objective), drawnId: null };
        return (
          <div key={objective.id} class="stack tight">
            <ObjectiveLines brief={brief} objective={objectiveData(idsOf(view), drawn)} opened />
            <div class="row">
              <p class="grow">Worth {objective.worth?.value} VP so far</p>
              <Button onClick={() => reveal(objective.id)}>Reveal</Button>
            </div>
          </div>
        );
      })}
      {view.round > 0 && <Answers objectives={secrets} />}
      <p class="hint">Only this side and the host know. The points join the score once they are revealed.</p>
      <Button kind="primary" onClick={onClose}>
        Keep them secret
      </Button>
    </Sheet>
  );
}

/** Screens lie face up on the table, so a side's secret objectives show only when they are asked for. */
export function SecretOrders(): JSX.Element {
  const { view } = useSession();
  const [openId, open] = useState<string>();
  const keepers = view.sides.filter((side) => secretsOf(view, side).length > 0);
  const opened = keepers.find(({ id }) => id === openId);
  return (
    <>
      {keepers.map((side) => (
        <Button key={side.id} icon="secret" onClick={() => open(side.id)}>
          <span>
            Secret orders of <bdi>{side.name}</bdi>
          </span>
        </Button>
      ))}
      {opened && <OrdersSheet side={opened} onClose={() => open(undefined)} />}
    </>
  );
}
