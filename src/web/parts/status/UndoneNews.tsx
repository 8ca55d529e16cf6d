import type { JSX } from 'preact';
import type { Command } from '../../../game/concerns.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import { enteringAgain, isCurrent, type UndoneTap } from '../../link/takenBack.ts';
import { path } from '../../platform/router.ts';

/** `others` went in the same roll-back. They come up one by one as those before them are entered again. */
function Undone({ tap, others }: { tap: UndoneTap; others: readonly UndoneTap[] }): JSX.Element {
  const session = useSession();
  const held = useHeld(tap.id);
  const again = enteringAgain(session.view, tap);
  const enter = (command: Command): void => {
    session.takenBack.acknowledge([tap]);
    void session.send(command);
  };
  const text = (
    <>
      <strong>
        <bdi>{tap.undo.by}</bdi> undid your action{others.length > 0 && `, and ${others.length} more`}:
      </strong>{' '}
      {tap.text}
    </>
  );
  return (
    <Banner bad text={text}>
      <div class="row wrap">
        {tap.path && tap.command && isCurrent(session.view, tap.command) && (
          <LinkButton href={tap.path}>Enter it again</LinkButton>
        )}
        {again && (
          <Button held={held} onClick={() => enter(again)}>
            Enter it again
          </Button>
        )}
        <Button held={held} onClick={() => session.takenBack.acknowledge([tap, ...others])}>
          OK
        </Button>
      </div>
    </Banner>
  );
}

/** Tells of this device's actions that someone else has undone. One that has a screen of its own is left to it there. */
export function UndoneNews(): JSX.Element {
  const taps = useSession().takenBack.taps.filter((tap) => tap.path !== path.value);
  const undoSeqs = [...new Set(taps.map(({ undo }) => undo.seq))];
  return (
    <>
      {undoSeqs.map((seq) => {
        const [tap, ...others] = taps.filter(({ undo }) => undo.seq === seq);
        return tap && <Undone key={seq} tap={tap} others={others} />;
      })}
    </>
  );
}
