import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button, LinkButton } from '../kit/buttons/Button.tsx';
import { Notice } from '../kit/layout/Page.tsx';
import { Questions } from '../kit/overlays/confirm.tsx';
import { Toasts } from '../kit/overlays/toast.tsx';
import { path } from '../platform/router.ts';
import { PAGE_ROUTES } from './routes.tsx';

function NoSuchPage(): JSX.Element {
  return (
    <Notice title="There is no such page">
      <p>To join a game, type its code on the home screen.</p>
      <LinkButton kind="primary" href="/">
        Home
      </LinkButton>
    </Notice>
  );
}

function Screen(): JSX.Element {
  const [first = '', ...route] = path.value.split('/').filter(Boolean).map(decodeURIComponent);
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
