/** Checks that the imports in `src` point one way. docs/architecture.md has the map. */

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Within each of these folders, one may import only those that are listed before it. Any that is not listed may import them all. */
const LAYERS: Record<string, string[]> = {
  src: ['rules', 'common', 'game', 'forces', 'protocol', 'room', 'server', 'web', 'cli'],
  'src/game': ['engine', 'clock', 'turns', 'units', 'damage', 'field'],
  'src/web': ['platform', 'kit', 'link', 'parts', 'screens', 'app'],
};

/** What the order would allow, and still must not be. */
const BARRED: [importer: RegExp, imported: RegExp][] = [
  [/^src\/(?!server\/|cli\/)/, /^node:/],
  [/^src\/forces\//, /^src\/game\//],
  [/^src\/web\//, /^src\/server\//],
  [/^src\/web\/(?!link\/)/, /^src\/(room\/|web\/link\/socket\.ts)/],
  [/^src\/web\/kit\//, /^src\/(rules|game|forces|protocol)\//],
];

const IMPORT = /^(?:import|export)\s+(type\s)?(?:[^;'"]*?from\s+)?'([^']+)'|import\(\s*'([^']+)'\s*\)/gm;

interface Import {
  from: string;
  to: string;
  typeOnly: boolean;
}

function importsIn([from, text]: [string, string]): Import[] {
  return [...text.matchAll(IMPORT)].map(([, type, fixed, lazy]) => {
    const specifier = fixed ?? lazy ?? '';
    const to = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier;
    return { from, to, typeOnly: type !== undefined };
  });
}

/** The folder in which the two paths part, and the file or folder in it on either side. */
function forkOf({ from, to }: Import): { parent: string; importer: string; imported: string } {
  const [a, b] = [from.split('/'), to.split('/')];
  const depth = a.findIndex((part, at) => part !== b[at]);
  return { parent: a.slice(0, depth).join('/'), importer: a[depth] ?? '', imported: b[depth] ?? '' };
}

function pointsUp(edge: Import): boolean {
  const { parent, importer, imported } = forkOf(edge);
  const layers = LAYERS[parent];
  // The game's types are made up by all its concerns together, and each of them uses those.
  if (!layers?.includes(importer) || (parent === 'src/game' && edge.typeOnly)) return false;
  return !layers.slice(0, layers.indexOf(importer)).includes(imported);
}

/** Each set of files and folders that lie side by side and lead back to each other. */
function cyclesIn(imports: readonly Import[]): string[] {
  const edges = new Map<string, Set<string>>();
  for (const { parent, importer, imported } of imports.map(forkOf)) {
    const from = `${parent}/${importer}`;
    edges.set(from, (edges.get(from) ?? new Set<string>()).add(`${parent}/${imported}`));
  }
  const reached = new Map([...edges].map(([start, next]) => [start, new Set(next)]));
  for (const seen of reached.values())
    for (const each of seen) for (const next of edges.get(each) ?? []) seen.add(next);
  const cycles = [...reached].map(([start, seen]) =>
    [...seen]
      .filter((other) => reached.get(other)?.has(start))
      .sort()
      .join(', '),
  );
  return [...new Set(cycles)].filter(Boolean);
}

/** What is wrong with these sources, which are given by their paths. */
export function importFaults(sources: Record<string, string>): string[] {
  const imports = Object.entries(sources).flatMap(importsIn);
  const isBarred = ({ from, to }: Import): boolean => BARRED.some(([a, b]) => a.test(from) && b.test(to));
  return [
    ...imports
      .filter((edge) => pointsUp(edge) || isBarred(edge))
      .map(({ from, to }) => `${from} must not import ${to}`),
    ...cyclesIn(imports.filter(({ to, typeOnly }) => !typeOnly && /^src\/.*\.tsx?$/.test(to))).map(
      (cycle) => `These import each other: ${cycle}`,
    ),
  ];
}

function readSources(): Record<string, string> {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\/testing\//.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]));
}

if (process.argv[1] === import.meta.filename) {
  const faults = importFaults(readSources());
  for (const fault of faults) console.error(fault);
  process.exitCode = Number(faults.length > 0);
}
