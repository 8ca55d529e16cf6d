import type { JSX } from 'preact';
import type { SideView } from '../../../game/roster/view.ts';
import { keepsPaper } from '../../../game/units/cardsOrPaper.ts';
import { unitLabel } from '../../../game/units/unit.ts';
import { homeOf, mustWithdraw, type Withdrawing } from '../../../game/withdrawal/queries.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';

function Crippled({ unit, stranded, home }: Withdrawing & { home: string }): JSX.Element {
  const session = useSession();
  const label = unitLabel(unit);
  const unitId = unit.id;
  const abandon = async (): Promise<void> => {
    const detail = 'It is marked as destroyed, and counts as a kill.';
    if (!(await confirm({ title: `Abandon ${label}?`, detail, action: 'Abandon it' }))) return;
    void session.send({
      type: 'correctUnit',
      unitId,
      condition: { effects: [...unit.condition.effects, 'destroyed'] },
    });
  };
  const isLeaving = session.outbox.pending('withdrawUnit').some((sent) => sent.unitId === unitId);
  return (
    <div class="row">
      <TwoLines
        title={<bdi>{label}</bdi>}
        hint={stranded ? 'Cannot move, and fights on' : `Full Move toward ${home}`}
      />
      {stranded ? (
        <Button label={`Abandon ${label}`} onClick={abandon}>
          Abandon
        </Button>
      ) : (
        <Button
          label={`Off the table: ${label}`}
          disabled={isLeaving}
          onClick={() => session.send({ type: 'withdrawUnit', unitId })}
        >
          {isLeaving ? 'Sending…' : 'Off the table'}
        </Button>
      )}
    </div>
  );
}

/** Forced withdrawal for this device's players: their crippled cards, and a reminder for units on paper. */
export function Withdrawal({ sides }: { sides: readonly SideView[] }): JSX.Element | null {
  const session = useSession();
  const { view } = session;
  const { phase, round, turns, settings } = view;
  const mine = myPlayerIds(session);
  const up = mine.filter((id) => turns.some(({ playerId }) => playerId === id));
  const forces = sides.map((side) => {
    const players = side.players.filter(({ id }) => (up.length > 0 ? up : mine).includes(id));
    const onPaper = players.some((player) => player.lances > 0 && keepsPaper(player));
    return { home: homeOf(view.scenario?.plan, side), crippled: mustWithdraw(view, players), onPaper };
  });
  // Nothing is damaged before the first End Phase.
  const isPaperDue = phase === 'end' || (round > 1 && up.length > 0);
  const paperHomes = forces.flatMap(({ home, onPaper }) => (onPaper && isPaperDue ? home : []));
  if (paperHomes.length === 0 && forces.every(({ crippled }) => crippled.length === 0)) return null;
  const home = paperHomes.length === 1 ? paperHomes[0] : 'its home edge';
  return (
    <section class="panel stack tight" aria-label="Forced withdrawal">
      <h2>Forced withdrawal</h2>
      {forces.flatMap(({ home, crippled }) =>
        crippled.map((each) => <Crippled key={each.unit.id} {...each} home={home} />),
      )}
      {paperHomes.length > 0 && (
        <p class="hint">
          {phase === 'end' &&
            'Mark a unit as crippled if it has no armor and at most half its structure, has lost all Medium and Long damage, or is immobilised by damage. '}
          A crippled unit takes its full Move toward {home}, and may still attack. One that is abandoned is a
          kill. One that gets off is none: take it from your count in the End Phase
          {settings.moveBy === 'lance' && ', once its whole lance is gone'}.
        </p>
      )}
    </section>
  );
}
