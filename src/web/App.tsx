import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { normaliseCode } from '../protocol/code.ts';
import { GameRoot } from './game/GameRoot.tsx';
import { Button, LinkButton } from './kit/Button.tsx';
import { Questions } from './kit/confirm.tsx';
import { lazy } from './kit/lazy.tsx';
import { Notice } from './kit/Page.tsx';
import { Toasts } from './kit/toast.tsx';
import { path } from './platform/router.ts';

const Home = lazy(async () => (await import('./home/Home.tsx')).Home);
const ForcesPage = lazy(async () => (await import('./forces/ForcesPage.tsx')).ForcesPage);
const RulesPage = lazy(async () => (await import('./rules/RulesPage.tsx')).RulesPage);
const SharedReport = lazy(async () => (await import('./report/SharedReport.tsx')).SharedReport);
const Setup = lazy(async () => (await import('./setup/Setup.tsx')).Setup);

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
  const [first, ...route] = path.value.split('/').filter(Boolean).map(decodeURIComponent);
  if (first === undefined) return <Home />;
  if (first === 'new') return <Setup />;
  if (first === 'forces') return <ForcesPage route={route} />;
  if (first === 'rules') return <RulesPage route={route} />;
  if (first === 'r') return <SharedReport key={route[0]} reportKey={route[0] ?? ''} />;
  if (first !== 'g') return <NoSuchPage />;
  const [second = '', ...rest] = route;
  const code = normaliseCode(second);
  return <GameRoot key={`${code} ${rest[0] === 'tv'}`} code={code} route={rest} />;
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary((cause: unknown) => console.error(cause));
  if (error) {
    return (
      <Notice title="This screen has gone wrong">
        <p>The game is safe on the server.</p>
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
