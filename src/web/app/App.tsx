import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button, LinkButton } from '../kit/buttons/Button.tsx';
import { Notice } from '../kit/layout/Page.tsx';
import { Questions } from '../kit/overlays/confirm.tsx';
import { Toasts } from '../kit/overlays/toast.tsx';
import { HAS_SERVER } from '../platform/build.ts';
import { path } from '../platform/router.ts';
import { PAGE_ROUTES } from './routes.tsx';

function NoSuchPage(): JSX.Element {
  return (
    <Notice title="There is no such page">
      {HAS_SERVER && <p>To join a game, type its code on the home screen.</p>}
      <LinkButton kind="primary" href="/">
        Home
      </LinkButton>
    </Notice>
  );
}

/** Undefined for a broken escape, as in a link that was cut short. */
function partsOf(screenPath: string): string[] | undefined {
  try {
    return screenPath.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

function Screen(): JSX.Element {
  const parts = partsOf(path.value);
  const [first = '', ...route] = parts ?? [];
  // Only a server has shared reports.
  if (!parts || (first === 'r' && !HAS_SERVER)) return <NoSuchPage />;
  const Page = Object.hasOwn(PAGE_ROUTES, first)
    ? PAGE_ROUTES[first as keyof typeof PAGE_ROUTES]
    : NoSuchPage;
  return <Page route={route} />;
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary((cause: unknown) => console.error(cause));
  if (error) {
    return (
      <Notice title="This screen has gone wrong">
        <p>The game is saved.</p>
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Notice>
    );
  }
  return (
    <>
      <Screen />
      <Questions />
      <Toasts />
    </>
  );
}
