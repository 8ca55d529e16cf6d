/** The ending as a picture for a chat. A canvas needs no secure context, so it works on plain HTTP. */
import { inkOn } from '../../kit/display/color.ts';
import type { Outcome } from './outcome.ts';

const WIDTH = 1200;
const MARGIN = 60;
const COLUMN = (WIDTH - 3 * MARGIN) / 2;
const BAND_HEIGHT = 300;
const MOST_PARTS = 6;
/** Those of the dark theme, whichever the device uses. */
const COLORS = { ground: '#10151c', draw: '#283342', text: '#eef2f7', muted: '#a6b3c5', accent: '#ffb224' };
const DISPLAY = '"Chakra Petch", system-ui, sans-serif';

interface Text {
  text: string;
  x: number;
  /** Of its baseline. */
  y: number;
  size: number;
  color: string;
  width: number;
  align?: CanvasTextAlign;
  bold?: boolean;
}

interface Box {
  rect: [x: number, y: number, width: number, height: number];
  color: string;
}

/** The marks of one cell of the grid, whose corner is given, and how far down they reach. */
type Cell = (x: number, y: number) => { marks: (Text | Box)[]; height: number };

function scoreCell({ side, total, parts }: Outcome['scores'][number]): Cell {
  const scoring = parts.filter(({ value }) => value !== 0);
  const rest = scoring.slice(MOST_PARTS).reduce((sum, { value }) => sum + value, 0);
  const lines = [
    ...scoring.slice(0, MOST_PARTS),
    ...(scoring.length > MOST_PARTS ? [{ label: 'The rest', value: rest }] : []),
  ];
  return (x, y) => {
    const line = (
      label: string,
      value: number,
      look: Pick<Text, 'y' | 'size' | 'color' | 'bold'>,
    ): Text[] => [
      { ...look, text: label, x: x + 28, width: COLUMN - 150 },
      { ...look, text: String(value), x: x + COLUMN, width: 110, align: 'right' },
    ];
    const height = 52 + 38 * lines.length;
    return {
      height,
      marks: [
        { rect: [x, y, 10, height], color: side.color },
        ...line(side.name, total, { y: y + 40, size: 44, color: COLORS.text, bold: true }),
        ...lines.flatMap(({ label, value }, index) =>
          line(label, value, { y: y + 82 + 38 * index, size: 28, color: COLORS.muted }),
        ),
      ],
    };
  };
}

function highlightCell({ heading, title, detail }: Outcome['highlights'][number]): Cell {
  const width = WIDTH - 2 * MARGIN;
  return (x, y) => ({
    height: detail ? 112 : 74,
    marks: [
      { text: heading.toUpperCase(), x, y: y + 22, size: 24, color: COLORS.accent, width, bold: true },
      { text: title, x, y: y + 66, size: 38, color: COLORS.text, width, bold: true },
      { text: detail, x, y: y + 104, size: 28, color: COLORS.muted, width },
    ],
  });
}

function layOut(outcome: Outcome, name: string): { marks: (Text | Box)[]; height: number } {
  const { winner, headline, text, tally, scenario, scores, highlights } = outcome;
  const band = winner?.color ?? COLORS.draw;
  const centred = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN, align: 'center', color: inkOn(band) } as const;
  const marks: (Text | Box)[] = [
    { rect: [0, 0, WIDTH, BAND_HEIGHT], color: band },
    { ...centred, text: scenario && scenario !== name ? `${name} · ${scenario}` : name, y: 72, size: 32 },
    {
      ...centred,
      text: scores.length === 2 ? `${headline}, ${tally}` : headline,
      y: 182,
      size: 92,
      bold: true,
    },
    { ...centred, text, y: 252, size: 32 },
  ];
  const scoreRows = scores.flatMap((_, index) =>
    index % 2 === 0 ? [scores.slice(index, index + 2).map(scoreCell)] : [],
  );
  let y = BAND_HEIGHT + 44;
  for (const row of [...scoreRows, ...highlights.map((each) => [highlightCell(each)])]) {
    const cells = row.map((cell, column) => cell(MARGIN + column * (COLUMN + MARGIN), y));
    marks.push(...cells.flatMap((cell) => cell.marks));
    y += 36 + Math.max(...cells.map(({ height }) => height));
  }
  marks.push({
    text: 'Lancecall',
    x: WIDTH - MARGIN,
    y: y + 4,
    size: 28,
    color: COLORS.accent,
    width: COLUMN,
    align: 'right',
    bold: true,
  });
  return { marks, height: y + 44 };
}

/** Text that is too long is made smaller, down to half, and then narrower. */
function write(pen: CanvasRenderingContext2D, { text, x, y, size, width, align = 'left', bold }: Text): void {
  const fontOf = (pixels: number): string =>
    bold ? `700 ${pixels}px ${DISPLAY}` : `${pixels}px system-ui, sans-serif`;
  pen.font = fontOf(size);
  pen.font = fontOf(size * Math.max(0.5, Math.min(1, width / pen.measureText(text).width)));
  pen.textAlign = align;
  pen.fillText(text, x, y, width);
}

export interface Picture {
  file: File;
  /** A data URL, since the page's security policy shows no blob. */
  url: string;
}

/** Null where the browser will not draw one. */
export async function pictureOf(outcome: Outcome, name: string): Promise<Picture | null> {
  // Without its own font the picture is drawn in the system's.
  await document.fonts.load(`700 40px ${DISPLAY}`).catch(() => undefined);
  const { marks, height } = layOut(outcome, name);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  const ground: Box = { rect: [0, 0, WIDTH, height], color: COLORS.ground };
  for (const mark of [ground, ...marks]) {
    pen.fillStyle = mark.color;
    if ('rect' in mark) pen.fillRect(...mark.rect);
    else write(pen, mark);
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return (
    blob && { file: new File([blob], 'battle-result.png', { type: 'image/png' }), url: canvas.toDataURL() }
  );
}
