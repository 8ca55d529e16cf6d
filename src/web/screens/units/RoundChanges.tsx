import type { JSX } from 'preact';
import { changesOf, describeCardChange } from '../../../game/units/changes.ts';
import { statusNow } from '../../../game/units/status.ts';
import { type Unit, unitsIn } from '../../../game/units/unit.ts';
import { sideStyle } from '../../kit/display/color.ts';
import { useSession } from '../../link/context.ts';
import { myPlayerIds } from '../../link/mine.ts';
import { Hex } from '../../parts/roster/marks.tsx';
import { ownFirst } from '../../parts/units/roster.ts';
import { Badges, Tag } from '../../parts/units/UnitMarks.tsx';
import { unitName } from '../../parts/units/wording.ts';

/** What this End Phase did to each card. Wrecks come first, since they have to leave the table. */
export function RoundChanges(): JSX.Element {
  const session = useSession();
  const { view } = session;
  const isOut = (unit: Unit): boolean => statusNow(unit, view.settings.rules).destroyed;
  const forces = ownFirst(view, myPlayerIds(session))
    .map((place) => ({
      ...place,
      units: unitsIn(view, place.player.force)
        .filter(({ changes }) => changes?.length)
        .sort((a, b) => Number(isOut(b)) - Number(isOut(a))),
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
                    <Badges
                      kind={isOut(unit) ? 'grave' : 'plain'}
                      texts={changesOf(unit).map(describeCardChange)}
                    />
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
