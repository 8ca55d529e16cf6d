import type { JSX } from 'preact';
import { statusNow } from '../../game/units/status.ts';
import { type Unit, unitsIn } from '../../game/units/unit.ts';
import { sideStyle } from '../kit/color.ts';
import { Hex } from '../kit/marks.tsx';
import { useSession } from '../session/context.ts';
import { myPlayerIds } from '../session/mine.ts';
import { ownFirst } from './roster.ts';
import { Badges, Tag } from './UnitMarks.tsx';
import { unitName } from './wording.ts';

/** What this End Phase did to each card. Wrecks come first, since they have to leave the table. */
export function RoundChanges(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const isWreck = (unit: Unit): boolean => statusNow(unit, view.settings.rules).destroyed;
  const forces = ownFirst(view, myPlayerIds(session))
    .map((place) => ({
      ...place,
      units: unitsIn(view, place.player.force)
        .filter(({ changes }) => changes?.length)
        .sort((a, b) => Number(isWreck(b)) - Number(isWreck(a))),
    }))
    .filter(({ units }) => units.length > 0);
  return (
    <section class="panel stack tight" aria-label="What changed">
      <h2>What changed</h2>
      {forces.length === 0 && <p class="muted">No card changed in this round.</p>}
      {forces.map(({ side, player, units }) => (
        <div key={player.id} style={sideStyle(side)}>
          <h3 class="eyebrow muted">
            <Hex side={side} /> <bdi>{player.name}</bdi>
          </h3>
          <div class="menu">
            {units.map((unit) => (
              <a key={unit.id} class="unit-row" href={session.path(`units/${unit.id}`)}>
                <Tag unit={unit} />
                <span class="unit-changes">
                  <strong>
                    <bdi>{unitName(unit)}</bdi>
                  </strong>
                  <span class="unit-marks">
                    <Badges kind={isWreck(unit) ? 'grave' : 'plain'} texts={unit.changes ?? []} />
                  </span>
                </span>
              </a>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
