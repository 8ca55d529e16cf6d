import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../../../common/words.ts';
import type { ObjectiveData } from '../../../../game/scenario/schemas.ts';
import { titleOf } from '../../../../game/scenario/wording.ts';
import type { Point } from '../../../../rules/fire/weather.ts';
import { sideStyle } from '../../../kit/display/color.ts';
import { TwoLines } from '../../../kit/display/TwoLines.tsx';
import { weatherText } from '../../../parts/field/wording.ts';
import { Hex, SideTag } from '../../../parts/roster/marks.tsx';
import { isBlank } from '../../../parts/sketch/Sketch.tsx';
import { TableSketch } from '../../../parts/sketch/TableSketch.tsx';
import { type Brief, labelsOf } from './brief.ts';
import { arrivalText, endingsOf, termsText } from './wording.ts';
import './briefing.css';

export function Prose({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p class="briefing-prose" dir="auto">
      {text}
    </p>
  ) : null;
}

/** An objective and its terms. Those of a secret one are left out, unless it is `opened`. */
export function ObjectiveLines(props: {
  brief: Brief;
  objective: ObjectiveData;
  opened?: boolean;
}): JSX.Element {
  const { brief, objective } = props;
  const side = brief.sides[objective.side ?? -1];
  const hidden = objective.secret && !props.opened;
  const title = (
    <>
      {side && (
        <>
          <Hex side={side} /> <bdi>{side.name}</bdi>:{' '}
        </>
      )}
      <bdi>{hidden ? 'A secret objective' : titleOf(objective)}</bdi>
    </>
  );
  return <TwoLines title={title} hint={!hidden && termsText(objective, labelsOf(brief))} />;
}

/** A side's part: who it is, where it comes from, and with `full`, its briefing. */
export function Orders({
  brief,
  index,
  full,
}: {
  brief: Brief;
  index: number;
  full: boolean;
}): JSX.Element | null {
  const side = brief.sides[index];
  const role = brief.scenario.sides?.[index];
  if (!side || !role) return null;
  const arrivals = (brief.scenario.arrivals ?? []).filter((arrival) => arrival.side === index);
  return (
    <div class="briefing-orders" style={sideStyle(side)}>
      <h3>
        <SideTag side={side} /> {role.name !== side.name && <bdi>{role.name}</bdi>}
      </h3>
      {full && <Prose text={role.briefing} />}
      {role.edge && <p class="hint">Home edge: {role.edge}</p>}
      {role.hullDown && <p class="hint">Starts hull down</p>}
      {arrivals.map((arrival, place) => (
        <p key={place} class="hint">
          {arrivalText(arrival)}
        </p>
      ))}
    </div>
  );
}

export function Objectives({ brief }: { brief: Brief }): JSX.Element {
  return (
    <ul class="stack tight" aria-label="Ways to score">
      {(brief.scenario.objectives ?? []).map((objective, index) => (
        <li key={index} class="row">
          <ObjectiveLines brief={brief} objective={objective} />
        </li>
      ))}
    </ul>
  );
}

export function TableFacts({ brief: { scenario } }: { brief: Brief }): JSX.Element {
  const { size, fire, shiftingWind } = scenario;
  const facts = [
    `${size.width}" by ${size.depth}"`,
    fire && weatherText(scenario),
    fire && shiftingWind && 'the wind shifts',
  ];
  return <p class="hint">{facts.filter(Boolean).join(' · ')}</p>;
}

/** Where everything on the sketch goes, for whoever sets up the table. */
function Measurements({ drawing }: Pick<Brief, 'drawing'>): JSX.Element {
  const place = ({ x, y }: Point): string => `${x}" and ${y}"`;
  const rows = [
    ...[...drawing.pieces, ...drawing.markers].flatMap(({ label, at }) =>
      at ? { label, text: place(at) } : [],
    ),
    ...drawing.zones.map((zone) => ({
      label: `the zone of ${zone.label}`,
      text: `${place(zone)} to ${place({ x: zone.x + zone.width, y: zone.y + zone.depth })}`,
    })),
  ];
  return (
    <details>
      <summary>Measurements</summary>
      <p class="hint">From the west edge and from the south edge.</p>
      <ul class="bullets">
        {rows.map(({ label, text }, index) => (
          <li key={index}>
            <bdi>{capitalised(label)}</bdi>: {text}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface BriefingProps {
  brief: Brief;
  /** The places of the sides whose briefings are shown. They come first. */
  readers: readonly number[];
  /** Under the sides' parts. */
  children?: ComponentChildren;
}

/** All that a player needs to know before the battle. */
export function Briefing({ brief, readers, children }: BriefingProps): JSX.Element {
  const { scenario, sides, drawing } = brief;
  const others = [...sides.keys()].filter((index) => !readers.includes(index));
  return (
    <section class="panel stack" aria-label="Briefing">
      <h2 dir="auto">{scenario.title ?? 'Scenario'}</h2>
      <Prose text={scenario.notes || scenario.summary} />
      {[...readers, ...others].map((index) => (
        <Orders key={index} brief={brief} index={index} full={readers.includes(index)} />
      ))}
      {children}
      {!isBlank(drawing) && <TableSketch drawing={drawing} />}
      <TableFacts brief={brief} />
      {!isBlank(drawing) && <Measurements drawing={drawing} />}
      {scenario.objectives?.length ? (
        <>
          <h3 class="eyebrow muted">Ways to score</h3>
          <Objectives brief={brief} />
        </>
      ) : null}
      <h3 class="eyebrow muted">How it ends</h3>
      <ul class="bullets">
        {endingsOf(scenario).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
