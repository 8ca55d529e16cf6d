import type { JSX } from 'preact';
import { gamePath } from '../../../protocol/code.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { orToast } from '../../kit/overlays/toast.tsx';
import { removeFromDevice } from '../../link/device/games.ts';
import type { MyGame } from '../../link/myGames.ts';

function whereItLives({ code, onDevice, moved, copy }: MyGame): string {
  if (moved?.unfinished) return 'On this device, in mid-move';
  if (moved) return 'Moved to a server';
  if (onDevice) return 'On this device';
  return `On the server as ${code}${copy ? ', with a copy here' : ''}`;
}

function whatIsLost({ onDevice, moved, hostKey, copy }: MyGame): string {
  if (moved && !moved.unfinished)
    return 'This deletes what was left here when the game moved. No game on a server is touched.';
  if (onDevice)
    return 'The game lives only on this device. This cannot be undone, so export it first if you may want it.';
  const loses = `This device loses its seats${hostKey ? ' and its host link' : ''}.`;
  return `The game stays on the server. ${loses}${copy ? ' Its copy here is deleted.' : ''}`;
}

export function GameRow({ game }: { game: MyGame }): JSX.Element {
  const [verb, action] = game.onDevice ? ['Delete', 'Delete for good'] : ['Forget', 'Forget it'];
  const remove = async (): Promise<void> => {
    if (await confirm({ title: `${verb} ${game.name}?`, detail: whatIsLost(game), action }))
      orToast(await removeFromDevice(game.code));
  };
  const day = new Date(game.openedAt).toLocaleDateString([], { day: 'numeric', month: 'short' });
  return (
    <li class="row">
      <a class="menu-item" href={gamePath(game.code)}>
        <TwoLines
          title={<bdi>{game.name}</bdi>}
          hint={[game.status, day, whereItLives(game)].filter(Boolean).join(' · ')}
        />
      </a>
      <Button kind="quiet" icon="close" label={`${verb} ${game.name}`} onClick={remove} />
    </li>
  );
}
