/** Artillery on the Turn screen, once a gun has fired. */

import type { JSX } from 'preact';
import { type Battery, isDue } from '../../../../game/artillery/state.ts';
import { gunOf } from '../../../../rules/artillery/guns.ts';
import { Button, LinkButton } from '../../../kit/buttons/Button.tsx';
import { MenuItem } from '../../../kit/buttons/MenuItem.tsx';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { Fold } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { confirm } from '../../../kit/overlays/confirm.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { maySend } from '../../../link/rights.ts';
import { playsFor } from '../../../parts/support/hands.ts';
import { beginShot } from '../drafts/GunPicks.tsx';
import { type KnownShell, openingSetup, shellsKnown, shellsToLand, shellTitle } from '../drafts/guns.ts';
import { partyLabel } from '../parties.ts';

/** Everyone is told, and whoever may act for its side can land it. */
export function ShellsDue(): JSX.Element {
  const session = useSession();
  return (
    <>
      {shellsToLand(session).map(({ shell, side }) => (
        <Banner key={shell.id} text={`Shell due: ${shellTitle(shell)}`}>
          {maySend(session.who, 'landShell', shell.by.unitId === null ? {} : { sideId: side.id }) && (
            <LinkButton
              kind={playsFor(session, side) ? 'primary' : 'quiet'}
              href={session.path(`attack/shell/${shell.id}`)}
              label={`Land it: ${shellTitle(shell)}`}
            >
              Land it
            </LinkButton>
          )}
        </Banner>
      ))}
    </>
  );
}

function InFlight({ shell }: Pick<KnownShell, 'shell'>): JSX.Element {
  const session = useSession();
  const title = shellTitle(shell);
  const strikeOut = async (): Promise<void> => {
    const detail = `${title} will not land. The other sides see that a plot was struck out.`;
    if (await confirm({ title: 'Strike out this plot?', detail, action: 'Strike it out' }))
      void session.send({ type: 'dropShell', shellId: shell.id });
  };
  return (
    <li class="row">
      <TwoLines title={<bdi>{title}</bdi>} hint={`Lands in round ${shell.landsRound}`} />
      <Button kind="quiet" icon="close" label={`Strike out: ${title}`} onClick={strikeOut} />
    </li>
  );
}

function PaperGun({ playerId, name, skill, gun, fired }: Battery): JSX.Element {
  const session = useSession();
  const attacker = { playerId, name, paper: { skill } };
  return (
    <MenuItem
      icon="blast"
      title={`Fire ${gunOf(gun)?.label ?? gun}`}
      hint={`${partyLabel(session.view, attacker)}${fired > 0 ? `: ${fired} fired in this round` : ''}`}
      to={() => beginShot(session, openingSetup(session, attacker, gun))}
    />
  );
}

/** This device's guns on paper, and its side's shells in flight. Each side's are folded apart, since a device may be passed around. */
export function ArtilleryPanel(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const mine = myPlayerIds(session);
  const flying = shellsKnown(session).filter(({ shell }) => !isDue(view, shell));
  const onPaper = Object.entries(view.artillery?.batteries ?? {}).filter(
    ([, { unitId, playerId }]) => view.phase === 'combat' && unitId === null && mine.includes(playerId),
  );
  return (
    <>
      {onPaper.length > 0 && (
        <nav class="panel menu" aria-label="Guns on paper">
          {onPaper.map(([id, battery]) => (
            <PaperGun key={id} {...battery} />
          ))}
        </nav>
      )}
      {view.sides.map((side) => {
        const own = flying.filter((each) => each.side === side);
        return (
          own.length > 0 && (
            <Fold key={side.id} title={`Shells in flight: ${own.length}`} note={`secret of ${side.name}`}>
              <ul class="stack tight">
                {own.map(({ shell }) => (
                  <InFlight key={shell.id} shell={shell} />
                ))}
              </ul>
            </Fold>
          )
        );
      })}
    </>
  );
}
