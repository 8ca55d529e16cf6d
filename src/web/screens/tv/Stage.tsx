import type { JSX } from 'preact';
import { allPlayers, placeOf, sideOf } from '../../../game/engine/lookup.ts';
import { statusNow } from '../../../game/units/status.ts';
import { type Unit, unitLabel } from '../../../game/units/unit.ts';
import type { View } from '../../../game/view.ts';
import { isWreck } from '../../../rules/unit/status.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { useSession } from '../../link/context.ts';
import { type Callout, highestLevel } from '../../parts/alerts/calls.ts';
import { useCallouts } from '../../parts/alerts/lockedPhone.ts';
import { alarm, speak } from '../../parts/alerts/sound.ts';
import { TurnClock } from '../../parts/turns/Countdown.tsx';
import { Timer } from '../../parts/turns/Timer.tsx';
import { namesOf, prospectOf, readinessOf, rollOf, SHOUT, taskOf } from '../../parts/wording.ts';
import { speaking } from '../../platform/preferences.ts';

/** Half of the longest name. One without spaces is broken there, rather than shrunk past reading. */
const LONGEST_LINE = 34;

interface Tile {
  key: string;
  side?: { name: string; color: string };
  title: string;
  detail: string;
  note?: string;
  aside?: JSX.Element | string;
  nagging?: boolean;
}

function announcement(view: View, due: readonly Callout[]): string {
  const names = namesOf(
    view,
    due.map(({ playerId }) => playerId),
  );
  if (!due[0]?.turn) return `Waiting for ${names}`;
  return highestLevel(due) === 0 ? `${names}, your turn` : `${names}, take your turn!`;
}

/** The miniatures that this End Phase has destroyed, and the riders that outlive their carriers. */
function takeOffNote({ units, settings }: View): string | undefined {
  const changed = Object.values(units).filter(({ changes }) => changes?.length);
  const wrecks = changed.filter((unit) => isWreck(statusNow(unit, settings.rules)));
  const riders = changed.filter((unit) => unit.transfer?.kind === 'wrecked' && !wrecks.includes(unit));
  const tagsOf = (some: Unit[]): string => some.map((unit) => unit.tag || unitLabel(unit)).join(', ');
  if (wrecks.length === 0) return undefined;
  return `Take off: ${tagsOf(wrecks)}${riders.length > 0 ? `. Set down: ${tagsOf(riders)}` : ''}`;
}

function tilesOf(view: View, takenIds: readonly string[], waits: readonly Callout[]): Tile[] {
  if (view.initiative) {
    return view.initiative.rolling.map((sideId) => {
      const side = sideOf(view, sideId);
      const roll = rollOf(view, side);
      const ask = view.initiative?.attempt === 1 ? 'Roll 2D6 for Initiative' : 'A tie: roll again';
      return {
        key: sideId,
        side,
        title: side.name,
        detail: roll ? `Rolled ${roll}` : ask,
        aside: roll ? '' : <Timer sinceMs={view.phaseCalledAtMs} />,
      };
    });
  }
  if (view.end) {
    const { waitingFor, fireOwed } = view.end;
    const title = fireOwed ? 'Fire and smoke' : (view.victory?.text ?? 'Damage, heat, losses');
    const prospect = !fireOwed && prospectOf(view);
    const note = [prospect, takeOffNote(view)].filter(Boolean).join('. ');
    const detail = readinessOf(view, waitingFor);
    return [{ key: 'end', title, note, detail, aside: <Timer sinceMs={view.phaseCalledAtMs} /> }];
  }
  if (view.phase === 'setup' && !view.deploying) {
    const absent = allPlayers(view).flatMap(({ id }) => (takenIds.includes(id) ? [] : id));
    return [
      {
        key: 'setup',
        title: 'Take your seats',
        detail: absent.length > 0 ? `Not joined yet: ${namesOf(view, absent)}` : 'Ready to start',
      },
    ];
  }
  return view.turns.map((turn) => {
    const { side, player } = placeOf(view, turn.playerId);
    const nagging = waits.some((wait) => wait.turn?.id === turn.id && wait.level > 0);
    const detail = nagging ? SHOUT : taskOf(view, turn);
    return { key: turn.id, side, title: player.name, detail, aside: <TurnClock turn={turn} />, nagging };
  });
}

/** The letters in the longer line of a title that is broken in two as evenly as its words allow. */
function wrappedLength(title: string): number {
  const breaks = [...title.matchAll(/[ -]/g)].map(({ index }) =>
    Math.max(index + 1, title.length - index - 1),
  );
  return Math.max(6, Math.min(title.length, ...breaks));
}

/** Who the table is waiting for, as large as will fit. It also chimes and speaks for the room. */
export function Stage(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const waits = useCallouts(
    session,
    () => true,
    (due) => {
      alarm(highestLevel(due));
      if (speaking.value) speak(announcement(view, due));
    },
  );
  // Nobody joins a game on this device, so nobody is missing from it.
  const takenIds = session.onDevice ? allPlayers(view).map(({ id }) => id) : session.seating.takenIds;
  const tiles = tilesOf(view, takenIds, waits);
  const columns = tiles.length <= 3 ? 1 : Math.ceil(Math.sqrt(tiles.length / 2));
  return (
    <ul
      class="tv-stage"
      style={{ '--columns': columns, '--rows': Math.ceil(tiles.length / columns) }}
      aria-label="Up now"
    >
      {tiles.map(({ key, side, title, note, detail, aside, nagging }) => (
        <li
          key={key}
          class={nagging ? 'tv-tile nagging' : 'tv-tile'}
          style={{
            ...(side && sideStyle(side)),
            '--letters': Math.max(6, title.length),
            '--wrapped': side ? Math.min(wrappedLength(title), LONGEST_LINE) : title.length,
          }}
        >
          <div>
            {side && side.name !== title && <p class="tv-side one-line">{side.name}</p>}
            <h2>{title}</h2>
            {note && <p class="tv-note">{note}</p>}
            <p class="row wrap tv-detail">
              <span class="grow">{detail}</span>
              <span>{aside}</span>
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
