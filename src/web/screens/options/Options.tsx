import type { ComponentChildren, JSX } from 'preact';
import { mayEdit, NOT_EDITOR } from '../../../game/engine/rights.ts';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { ListBeside } from '../../kit/layout/ListBeside.tsx';
import { Page } from '../../kit/layout/Page.tsx';
import { useSession } from '../../link/context.ts';
import { BottomBanners, ConnectionBadge } from '../../parts/status/status.tsx';
import type { RouteProps } from '../../platform/router.ts';
import { Concede, EndGame, EndPhase, Export, Leave, Pause } from './GameActions.tsx';
import { sectionsFor } from './sections.ts';
import './options.css';

/** The ways into these sections, in this order. Without `segments`, into all of them by their titles alone. */
function Links({ segments }: { segments?: readonly string[] }): JSX.Element {
  const session = useSession();
  const sections = sectionsFor(session).filter(({ inUse }) => inUse?.(session) ?? true);
  const listed = segments?.flatMap((wanted) => sections.filter(({ segment }) => segment === wanted));
  return (
    <>
      {(listed ?? sections).map(({ segment, title, hint, deviceHint = hint, icon }) => (
        <MenuItem
          key={segment}
          icon={icon}
          title={title}
          hint={listed && (session.onDevice ? deviceHint : hint)}
          to={session.path(`options/${segment}`)}
        />
      ))}
    </>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="option-group" aria-label={title}>
      <h2 class="eyebrow muted">{title}</h2>
      <div class="panel menu">{children}</div>
    </section>
  );
}

/** What is needed in mid-game comes first. */
function Menu(): JSX.Element {
  return (
    <div class="options">
      <Group title="At the table">
        <Pause />
        <Links segments={['players', 'invite']} />
        <EndPhase />
        <Leave />
      </Group>
      <Group title="This game">
        <Links segments={['settings', 'reminders', 'teams', 'format', 'extras', 'report']} />
      </Group>
      <Group title="Calling it a night">
        <EndGame />
        <Concede />
        <Export />
      </Group>
      <Group title="On this device">
        <Links segments={['alerts', 'device', 'host']} />
        <MenuItem icon="home" title="Home" to="/" />
      </Group>
    </div>
  );
}

export function Options({ route }: RouteProps): JSX.Element {
  const session = useSession();
  const open = sectionsFor(session).find(({ segment }) => segment === route[0]);
  if (!open) {
    return (
      <Page title="Game options" parent={session.path()} aside={<ConnectionBadge />} wide>
        <Menu />
        <BottomBanners />
      </Page>
    );
  }
  const list = (
    <div class="panel menu">
      <Links />
    </div>
  );
  return (
    <Page title={open.title} parent={session.path('options')} aside={<ConnectionBadge />} wide={open.wide}>
      <ListBeside label="Game options" list={list}>
        {open.for === 'editors' && !mayEdit(session.who) && <Banner text={NOT_EDITOR.message} />}
        <open.Screen />
      </ListBeside>
      <BottomBanners />
    </Page>
  );
}
