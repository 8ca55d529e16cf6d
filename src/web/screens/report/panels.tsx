/** The report's panels. One that has nothing to show for this game is left out. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROUND_PHASES } from '../../../game/engine/phases.ts';
import type { BattleReport } from '../../../game/report/report.ts';
import type { SideStanding } from '../../../game/report/rounds.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { formatDuration } from '../../kit/display/duration.ts';
import { Bars, DiceColumns, type Line, Lines } from './charts.tsx';
import { Figures, Panel, RowName } from './Figures.tsx';
import {
  damageTable,
  lastRound,
  luckTable,
  objectiveTable,
  roundTable,
  type Timed,
  turnTable,
} from './tables.ts';

const UNITS_AT_FIRST = 8;

export function RoundTimes({ report }: { report: Timed }): JSX.Element {
  const bars = report.times.rounds.map((times) => ({
    key: String(times.round),
    label: `Round ${times.round}`,
    parts: ROUND_PHASES.map((phase) => times[phase]),
    figure: formatDuration(times.totalMs),
  }));
  return (
    <Panel title="Round times">
      <Bars legend={['Initiative', 'Movement', 'Combat', 'End']} bars={bars} />
      <Figures table={roundTable(report)} />
    </Panel>
  );
}

export function TurnTimes({ report }: { report: Timed }): JSX.Element {
  const table = turnTable(report);
  const bars = table.rows
    .map((row) => {
      const { waitedMs = 0, playedMs = 0 } =
        report.times.players.find(({ playerId }) => playerId === row.key) ?? {};
      return {
        key: row.key,
        label: <RowName row={row} />,
        parts: [waitedMs, playedMs],
        figure: formatDuration(waitedMs + playedMs),
        totalMs: waitedMs + playedMs,
      };
    })
    .toSorted((a, b) => b.totalMs - a.totalMs);
  return (
    <Panel title="Turn-start times" hint="From being called to starting.">
      <Bars legend={['Time to start', 'Time playing']} bars={bars} />
      <Figures table={table} />
    </Panel>
  );
}

function linesOf(report: BattleReport, read: (standing: SideStanding) => number | null): Line[] {
  const lines = report.sides.map((side) => ({
    side,
    values: report.rounds.map(({ sides }) => {
      const standing = sides.find(({ sideId }) => sideId === side.id);
      return standing ? read(standing) : null;
    }),
  }));
  return lines.filter(({ values }) => values.some((value) => value !== null));
}

function DamageByUnit({ report }: { report: BattleReport }): JSX.Element {
  const [all, setAll] = useState(false);
  const table = damageTable(report, 'units');
  return (
    <Panel title={table.title}>
      <Figures table={all ? table : { ...table, rows: table.rows.slice(0, UNITS_AT_FIRST) }} />
      {!all && table.rows.length > UNITS_AT_FIRST && (
        <Button onClick={() => setAll(true)}>Show all {table.rows.length} units</Button>
      )}
    </Panel>
  );
}

export function panelsOf(report: BattleReport): JSX.Element[] {
  const { combat, moveBy } = report;
  const points = linesOf(report, (standing) => standing.points);
  const victory = linesOf(report, (standing) => standing.victoryPoints);
  const scored = victory.some(({ values }) => values.some(Boolean));
  const objectives = objectiveTable(report, lastRound(report));
  const [players, luck] = [damageTable(report, 'players'), luckTable(report)];
  const bars = players.rows.map((row, index) => {
    const damage = combat.players[index]?.damage ?? 0;
    return { key: row.key, label: <RowName row={row} />, parts: [damage], figure: String(damage) };
  });
  return [
    <RoundTimes key="rounds" report={report} />,
    <TurnTimes key="turns" report={report} />,
    points.length > 0 && (
      <Panel key="points" title="Points left" hint="Of each side's cards on the table, after each round.">
        <Lines lines={points} />
      </Panel>
    ),
    <Panel key="lances" title={moveBy === 'lance' ? 'Lances left' : 'Units left'} hint="After each round.">
      <Lines lines={linesOf(report, (standing) => standing.lances)} />
    </Panel>,
    (scored || objectives.rows.length > 0) && (
      <Panel key="objectives" title={scored ? 'Victory points and objectives' : 'Objectives'}>
        {scored && <Lines lines={victory} />}
        <Figures table={objectives} />
      </Panel>
    ),
    players.rows.length > 0 && (
      <Panel key="players" title={players.title} hint="Kills count cards and objectives, not paper units.">
        <Bars legend={['Damage dealt']} bars={bars} />
        <Figures table={players} />
      </Panel>
    ),
    combat.units.length > 0 && <DamageByUnit key="units" report={report} />,
    luck.rows.length > 0 && (
      <Panel key="dice" title={luck.title} hint="To-hit rolls. The marks show what fair dice would give.">
        <DiceColumns dice={combat.dice} />
        <Figures table={luck} />
      </Panel>
    ),
  ].filter((panel) => panel !== false);
}
