import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { LinkButton } from '../../kit/buttons/Button.tsx';
import { linkTo } from '../../link/gameLink.ts';
import { myGames } from '../../link/myGames.ts';
import { DEMO_NAME } from './demo.ts';

/** Older games than these are copied from their own reports. */
const MOST_TRIED = 3;

/** Offers the last real game that still exists. One that was never seen has only its code for a name. */
export function PlayAgain(): JSX.Element | null {
  const [goneCodes, setGoneCodes] = useState<readonly string[]>([]);
  const last = myGames.value
    .filter(({ name, code }) => name !== DEMO_NAME && name !== code)
    .slice(0, MOST_TRIED)
    .find(({ code }) => !goneCodes.includes(code));
  const code = last?.code;
  useEffect(() => {
    if (!code) return;
    void linkTo(code)
      .call(null, 'readSeats')
      .then((answer) => {
        if (answer instanceof Refusal && answer.kind === 'missing') setGoneCodes((codes) => [...codes, code]);
      });
  }, [code]);
  if (!last) return null;
  return (
    <LinkButton href={`/new?from=${last.code}`}>
      <span class="one-line">
        Play again: <bdi>{last.name}</bdi>
      </span>
    </LinkButton>
  );
}
