import type { JSX } from 'preact';
import { findPlayer } from '../../../../game/engine/lookup.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { Hex } from '../../../parts/roster/marks.tsx';
import { THE_FIELD } from './targets.ts';

function OwnerName({ owner }: { owner: string }): JSX.Element {
  const place = findPlayer(useSession().view, owner);
  if (!place) return <>{owner === THE_FIELD ? 'Field' : 'Own side'}</>;
  return (
    <>
      <Hex side={place.side} />
      <bdi class="one-line">{place.player.name}</bdi>
    </>
  );
}

interface OwnerKeysProps {
  owners: readonly string[];
  shown: string | undefined;
  onChoose: (owner: string) => void;
}

/** A long list of targets shows one owner's at a time. */
export function OwnerKeys({ owners, shown, onChoose }: OwnerKeysProps): JSX.Element {
  return (
    <fieldset class="target-owners" aria-label="Whose">
      {owners.map((owner) => (
        <Button key={owner} pressed={owner === shown} onClick={() => onChoose(owner)}>
          <OwnerName owner={owner} />
        </Button>
      ))}
    </fieldset>
  );
}
