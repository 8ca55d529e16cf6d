import type { JSX } from 'preact';
import { ROUND_PHASES } from '../../game/battle.ts';
import type { TimeReport } from '../../game/clock/report.ts';
import { findSide } from '../../game/lookup.ts';
import { formatDuration } from '../kit/duration.ts';
import { Hex } from '../kit/marks.tsx';
import { useSession } from '../session/context.ts';
import './report.css';

const PHASE_HEADINGS = { initiative: 'Init.', movement: 'Move', combat: 'Combat', end: 'End' };

export function RoundTimes({ report }: { report: TimeReport }): JSX.Element {
  return (
    <section class="panel stack tight">
      <h2>Round times</h2>
      <table class="times" aria-label="Round times">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {ROUND_PHASES.map((phase) => (
              <th key={phase} scope="col">
                {PHASE_HEADINGS[phase]}
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {report.rounds.map((times) => (
            <tr key={times.round}>
              <th scope="row">{times.round}</th>
              {ROUND_PHASES.map((phase) => (
                <td key={phase}>{formatDuration(times[phase])}</td>
              ))}
              <td>
                <b>{formatDuration(times.totalMs)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function TurnStartTimes({ report }: { report: TimeReport }): JSX.Element {
  const { view } = useSession();
  const players = report.players.toSorted((a, b) => b.averageWaitMs - a.averageWaitMs);
  return (
    <section class="panel stack tight">
      <h2>Turn-start times</h2>
      <p class="hint">From being called to starting, slowest first.</p>
      <table class="times players" aria-label="Turn-start times">
        <thead>
          <tr>
            {['Player', 'Average', 'Longest', 'Total', 'Reminders', 'Playing'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => {
            const side = findSide(view, player.sideId);
            return (
              <tr key={player.playerId}>
                <th scope="row">
                  {side && <Hex side={side} />} <bdi>{player.name}</bdi>
                  {player.left && <span class="muted"> (left)</span>}
                </th>
                <td>
                  <b>{player.turns === 0 ? '–' : formatDuration(player.averageWaitMs)}</b>
                </td>
                <td>{formatDuration(player.longestWaitMs)}</td>
                <td>{formatDuration(player.waitedMs)}</td>
                <td>{player.reminders}</td>
                <td>{formatDuration(player.playedMs)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
