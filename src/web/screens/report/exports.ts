/** The report as text to take away. Names stay text: no markup, mention or formula can come out of one. */

import Papa from 'papaparse';
import { shorten } from '../../../common/text.ts';
import { count } from '../../../common/words.ts';
import { guardCell } from '../../../forces/sheet/cell.ts';
import type { BattleReport } from '../../../game/report/report.ts';
import { formatDuration } from '../../kit/display/duration.ts';
import { outcomeOf } from './outcome.ts';
import {
  damageTable,
  type Figure,
  formatFigure,
  lastRound,
  luckTable,
  objectiveTable,
  type ReportTable,
  roundTable,
  sideTable,
  turnTable,
} from './tables.ts';

/** Discord's limit for one message. */
const CHAT_LENGTH = 2000;
/** Only this many units are listed, so that the text fits in one chat message. */
const UNITS_IN_CHAT = 5;
const LINE_IN_CHAT = 120;
const ZERO_WIDTH_SPACE = '\u200b';

export function summaryOf({ times, tableWaitedMs }: BattleReport): string {
  const deployed =
    times.deploymentMs === undefined ? '' : `, after ${formatDuration(times.deploymentMs)} of deployment`;
  const played = `${count(times.rounds.length, 'round')} in ${formatDuration(times.totalMs)}${deployed}.`;
  // Where nobody ever tapped Starting my turn, waiting cannot be told from playing.
  return times.players.some(({ playedMs }) => playedMs > 0)
    ? `${played} The table waited ${formatDuration(tableWaitedMs)} for turns to start.`
    : played;
}

function plain(text: string): string {
  return text.replace(/[\\`*_~|<>[\]#&]/g, '\\$&').replace(/@|:(?=\/\/)/g, `$&${ZERO_WIDTH_SPACE}`);
}

/** A list and not a table, which Discord and most other chats do not draw. */
interface ChatList {
  title: string;
  lines: string[];
  /** How many of the lines there is room for. */
  shown: number;
}

function chatList({ title, headings, rows, byRound }: ReportTable): ChatList {
  const lines = rows.map(({ name, figures }) => {
    const cells = figures.flatMap((figure, index) =>
      figure === null ? [] : `${headings[index + 1]?.toLowerCase()} ${formatFigure(figure)}`,
    );
    return `- **${byRound ? 'Round ' : ''}${plain(name)}**: ${cells.join(', ')}`;
  });
  return { title, lines, shown: lines.length };
}

function printList({ title, lines, shown }: ChatList): string[] {
  const rest = shown < lines.length ? [`- and ${lines.length - shown} more`] : [];
  return shown === 0 ? [] : ['', `## ${title}`, ...lines.slice(0, shown), ...rest];
}

/** One chat message. The longest list gives up its last line until it fits, and the sides' only when no other can. */
export function toMarkdown(report: BattleReport): string {
  const last = lastRound(report);
  const sides = chatList(sideTable(report, last));
  const units = chatList(damageTable(report, 'units'));
  const details = [
    chatList(objectiveTable(report, last)),
    chatList(roundTable(report)),
    chatList(turnTable(report)),
    chatList(damageTable(report, 'players')),
    { ...units, shown: Math.min(units.shown, UNITS_IN_CHAT) },
    chatList(luckTable(report)),
  ];
  const outcome = outcomeOf(report);
  const heading = [
    `# ${plain(report.name)}`,
    ...(outcome
      ? [
          `**${plain(shorten(outcome.headline, LINE_IN_CHAT))}${outcome.tally && `, ${outcome.tally}`}.** ${plain(shorten(outcome.text, LINE_IN_CHAT))}`,
        ]
      : []),
    ...(outcome?.highlights ?? []).map(
      ({ heading, title }) => `${heading}: ${plain(shorten(title, LINE_IN_CHAT))}`,
    ),
    summaryOf(report),
  ];
  const message = (): string => `${[...heading, ...[sides, ...details].flatMap(printList)].join('\n')}\n`;
  while (message().length > CHAT_LENGTH && sides.shown > 0) {
    const longest = details.reduce((leader, list) => (list.shown >= leader.shown ? list : leader));
    (longest.shown > 0 ? longest : sides).shown--;
  }
  return message();
}

function csvValue(figure: Figure): [number | '', string] {
  if (figure === null) return ['', ''];
  return typeof figure === 'number'
    ? [Math.round(figure * 100) / 100, '']
    : [Math.round(figure.ms / 1000), 'seconds'];
}

/** One figure to a row, which is what a pivot table wants. */
export function toCsv(report: BattleReport): string {
  const byRound = report.rounds.flatMap(({ round }) => [
    { round, table: { ...sideTable(report, round), title: 'Sides' } },
    { round, table: objectiveTable(report, round) },
  ]);
  const overall = [
    roundTable(report),
    turnTable(report),
    damageTable(report, 'players'),
    damageTable(report, 'units'),
    luckTable(report),
  ];
  const data = [...overall.map((table) => ({ round: '', table })), ...byRound].flatMap(({ round, table }) =>
    table.rows.flatMap(({ name, side, figures }) =>
      figures.map((figure, index) => {
        const subject = table.byRound
          ? [name, '', '']
          : [round, guardCell(side?.name ?? ''), guardCell(name)];
        return [table.title, ...subject, table.headings[index + 1], ...csvValue(figure)];
      }),
    ),
  );
  // The byte order mark makes Excel read it as UTF-8.
  return `\ufeff${Papa.unparse({ fields: ['Table', 'Round', 'Side', 'Name', 'Figure', 'Value', 'Unit'], data })}\r\n`;
}
