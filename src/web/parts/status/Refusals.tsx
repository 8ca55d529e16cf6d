import type { JSX } from 'preact';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { useHeld } from '../../kit/buttons/useHeld.ts';
import { Banner } from '../../kit/layout/Banner.tsx';
import { useSession } from '../../link/context.ts';
import type { RefusedTap } from '../../link/outbox.ts';
import { CHANGED_MEANWHILE } from '../../link/overwrites.ts';
import { isCurrent } from '../../link/takenBack.ts';
import { path } from '../../platform/router.ts';
import { nameOfTap, namesOfTaps } from './tapNames.ts';

/** Someone else's value stands where this one was to go, and the person chooses between the two. */
const RIVAL_CODES = [CHANGED_MEANWHILE, 'alreadyRolled'];
/** The moment for the tap has passed, or it is wrong in itself, so another try would be no use. */
const FINAL_CODE = /^(playedOn|stale|wrongMoment|gameOver|noSuch|not[A-Z]|dependedOn|malformed)/;

function Refused({ tap, held }: { tap: RefusedTap; held: boolean }): JSX.Element {
  const { view, outbox } = useSession();
  const { id, command, error, waiting } = tap;
  const rival = RIVAL_CODES.includes(error.code);
  const behind = namesOfTaps(
    view,
    waiting.map((other) => other.command),
  );
  const text = (
    <>
      <strong>Not taken: {nameOfTap(view, command)}.</strong> {error.message}
      {behind && <span class="hint tap-names">Waiting behind it: {behind}</span>}
    </>
  );
  const settled = rival ? 'Keep theirs' : behind ? 'Go on without it' : 'OK';
  return (
    <Banner bad text={text}>
      <div class="row wrap">
        {tap.path && tap.path !== path.value && isCurrent(view, command) && (
          <LinkButton href={tap.path}>Put it right</LinkButton>
        )}
        {!tap.tracked && !FINAL_CODE.test(error.code) && (
          <Button held={held} onClick={() => outbox.insist(id)}>
            {rival ? 'Use mine' : 'Try again'}
          </Button>
        )}
        <Button held={held} onClick={() => outbox.dismiss(id)}>
          {settled}
        </Button>
        {behind && (
          <Button kind="quiet" held={held} onClick={() => outbox.abandon(id)}>
            Discard what waits
          </Button>
        )}
      </div>
    </Banner>
  );
}

/** This device's taps that the game did not take. Each stays until the person has dealt with it. */
export function Refusals(): JSX.Element {
  const { refusals } = useSession().outbox;
  const held = useHeld(refusals.map(({ id }) => id).join());
  return (
    <>
      {refusals.map((tap) => (
        <Refused key={tap.id} tap={tap} held={held} />
      ))}
    </>
  );
}
