import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { navigate } from '../../../platform/router.ts';

/** Says why a draft cannot go on. */
export function DeadEnd({ children }: { children: ComponentChildren }): JSX.Element {
  const session = useSession();
  return (
    <Banner text={children}>
      <Button onClick={() => navigate(session.path('attack'), { replace: true })}>Choose an attacker</Button>
    </Banner>
  );
}
