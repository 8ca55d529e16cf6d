import type { JSX } from 'preact';
import { unitsIn } from '../../../../game/units/unit.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { Subheading } from '../../../kit/layout/Page.tsx';
import { useSession } from '../../../link/context.ts';
import { PrintForce } from '../../forces/print/PrintForce.tsx';
import { forceOf } from './carriedOver.ts';

/** A player's cards for paper, with the tags that they have in this game. */
export function PrintScreen({ playerId }: { playerId: string | undefined }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const player = view.sides.flatMap(({ players }) => players).find(({ id }) => id === playerId);
  return (
    <>
      <Subheading title="Print cards" parent={session.path('units')} />
      {player ? (
        <PrintForce
          force={forceOf(view, player)}
          tags={player.force.map((lance) => unitsIn(view, [lance]).map(({ tag }) => tag))}
        />
      ) : (
        <Banner text="That player is not in this game." />
      )}
    </>
  );
}
