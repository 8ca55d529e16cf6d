/** The report as text to take away. Names stay text: no markup, mention or formula can come out of one. */
import Papa from 'papaparse';
import { guardCell } from '../../forces/sheet/cell.ts';
import type { BattleReport } from '../../game/report/report.ts';
import { count } from '../../game/words.ts';
import { formatDuration } from '../kit/duration.ts';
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

/** Units are many, and a chat message is short. */
const UNITS_IN_CHAT = 5;
const ZERO_WIDTH_SPACE = '\u200b';

export function summaryOf({ times, tableWaitedMs }: BattleReport): string {
  return `${count(times.rounds.length, 'round')} in ${formatDuration(times.totalMs)}. The table waited ${formatDuration(tableWaitedMs)} for turns to start.`;
}

function plain(text: string): string {
  return text.replace(/[\\`*_~|<>[\]#&]/g, '\\$&').replace(/@|:(?=\/\/)/g, `$&${ZERO_WIDTH_SPACE}`);
}

/** Lists and not tables, which Discord and most other chats do not draw. */
function markdownList({ title, headings, rows }: ReportTable): string[] {
  const line = ({ name, figures }: ReportTable['rows'][number]): string => {
    const cells = figures.flatMap((figure, index) =>
      figure === null ? [] : `${headings[index + 1]?.toLowerCase()} ${formatFigure(figure)}`,
    );
    return `- **${headings[0] === 'Round' ? 'Round ' : ''}${plain(name)}**: ${cells.join(', ')}`;
  };
  return rows.length === 0 ? [] : ['', `## ${title}`, ...rows.map(line)];
}

export function toMarkdown(report: BattleReport): string {
  const last = lastRound(report);
  const units = damageTable(report, 'units');
  const tables = [
    sideTable(report, last),
    objectiveTable(report, last),
    roundTable(report),
    turnTable(report),
    damageTable(report, 'players'),
    { ...units, rows: units.rows.slice(0, UNITS_IN_CHAT) },
    luckTable(report),
  ];
  return `${[`# ${plain(report.name)}`, summaryOf(report), ...tables.flatMap(markdownList)].join('\n')}\n`;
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
        const subject =
          table.headings[0] === 'Round'
            ? [name, '', '']
            : [round, guardCell(side?.name ?? ''), guardCell(name)];
        return [table.title, ...subject, table.headings[index + 1], ...csvValue(figure)];
      }),
    ),
  );
  // The byte order mark makes Excel read it as UTF-8.
  return `\ufeff${Papa.unparse({ fields: ['Table', 'Round', 'Side', 'Name', 'Figure', 'Value', 'Unit'], data })}\r\n`;
}
