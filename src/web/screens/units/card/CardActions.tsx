import type { JSX } from 'preact';
import type { SideView } from '../../../../game/roster/view.ts';
import { statusNow } from '../../../../game/units/status.ts';
import { isCarried, type UnitPlace } from '../../../../game/units/unit.ts';
import { Button, LinkButton } from '../../../kit/buttons/Button.tsx';
import { useSession } from '../../../link/context.ts';
import { myPlayerIds } from '../../../link/mine.ts';
import { maySend } from '../../../link/rights.ts';

interface CardActionsProps {
  place: UnitPlace<SideView>;
  onMove: () => void;
}

/** What the phase calls for, kept above the tabs however far the card is scrolled. */
export function CardActions({ place: { side, lance, unit }, onMove }: CardActionsProps): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  const { phase } = view;
  if (lance.reserve || phase === 'over' || statusNow(unit, view.settings.rules).destroyed) return null;
  const mine = myPlayerIds(session);
  const mayAct = maySend(who, 'correctUnit', { sideId: side.id });
  const isOwn = side.players.some(({ id }) => mine.includes(id));
  const onMyPaper = view.sides.some(
    (other) => other !== side && other.players.some(({ id, onPaper }) => onPaper > 0 && mine.includes(id)),
  );
  const fights = phase === 'combat' && !isCarried(unit);
  const attackIt = fights && onMyPaper && !isOwn;
  const kind = isOwn ? 'primary' : undefined;
  if (!mayAct && !attackIt) return null;
  return (
    <div class="unit-actions">
      {mayAct && <LinkButton href={session.path(`attack/damage/${unit.id}`)}>Take damage</LinkButton>}
      {mayAct && phase === 'movement' && !unit.aboard && (
        <Button kind={unit.move ? undefined : kind} onClick={onMove}>
          {unit.move ? 'Change the move' : 'Mark the move'}
        </Button>
      )}
      {fights && (
        <LinkButton
          kind={attackIt ? 'primary' : kind}
          href={session.path(`attack/${attackIt ? 'at' : 'from'}/${unit.id}`)}
        >
          {attackIt ? 'Attack this unit' : isOwn ? 'Attack' : 'Attack with it'}
        </LinkButton>
      )}
    </div>
  );
}
