/** A scenario in a file or a link. */
import { decodeText, parseJson } from '../../common/json.ts';
import { type LinkKind, packedIn, unpack } from '../../common/packing.ts';
import { malformed, Refusal } from '../../common/refusal.ts';
import { LIMITS } from '../engine/limits.ts';
import { BLANK_SCENARIO } from './data.ts';
import { type Scenario, scenario as schema } from './schemas.ts';

const FORMAT = 'lancecall-scenario';
const VERSION = 1;

/** Indented, a scenario takes more room than the command that lays it out. */
export const SCENARIO_FILE_BYTES: number = 4 * LIMITS.commandBytes;

export const SCENARIO_LINK: LinkKind = {
  noun: 'scenario',
  path: '/scenarios/shared',
  dictionary: [
    '"arrivals":[{"side":1,"round":3,"name":"","edge":"east"}],"victory":{"points":null,"lastSide":true},"deploys":true,',
    '"objectives":[{"kind":"destroy","name":"the ","note":"","points":1,"side":0,"pieces":[0,1,2],"winsAt":3},{"kind":"hold",',
    '"sides":[{"name":"","briefing":"","edge":"south","zones":[{"x":0,"y":0,"width":72,"depth":8}]},{"name":"","edge":"north",',
    '{"format":"lancecall-scenario","version":1,"scenario":{"title":"","summary":"","notes":"","size":{"width":72,"depth":48},',
    '"wind":{"direction":"north","force":0},"conditions":[],"fire":false,"shiftingWind":false,"roundLimit":8,"pieces":[',
    '{"label":"","terrain":"lightWoods"},{"label":"","terrain":null,"tf":60,"objective":true,"at":{"x":36,"y":24},"conditions":[],"side":null}',
  ].join(''),
};

export const FILE_TOO_LARGE: Refusal = malformed('This file is far larger than a scenario can be.');

/** What one entry of each list is called. */
const ENTRIES: Record<string, string> = {
  pieces: 'piece',
  sides: 'side',
  zones: 'zone',
  objectives: 'objective',
  arrivals: 'arrival',
};

/** "objective 2, points", for `objectives.1.points`. */
function describePath(path: readonly PropertyKey[]): string {
  const steps = path.flatMap((key, index) => {
    const next = path[index + 1];
    if (typeof key === 'number') return [];
    return typeof next === 'number' ? `${ENTRIES[String(key)] ?? String(key)} ${next + 1}` : String(key);
  });
  return steps.join(', ');
}

/** The scenario, or what is first wrong with it. Whatever it leaves out is as on an empty table. */
export function checkScenario(given: object): Scenario | Refusal {
  const result = schema.safeParse({ ...BLANK_SCENARIO, ...given });
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  return malformed(
    `Check the scenario${path.length > 0 ? `'s ${describePath(path)}` : ''}: ${message.slice(0, 300)}.`,
  );
}

export function writeScenario(scenario: Scenario, indent?: number): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, scenario }, null, indent);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** It also takes a scenario as a device keeps it, which has a name and no format, and one with nothing around it. */
function fromJson(json: unknown): Scenario | Refusal {
  const {
    format = FORMAT,
    version = VERSION,
    name,
    scenario,
  } = isObject(json) ? json : ({} as Record<string, unknown>);
  if (format !== FORMAT)
    return malformed(`This is not a scenario: its format is "${String(format).slice(0, 40)}".`);
  if (typeof version !== 'number') return malformed(`A scenario's version must be the number ${VERSION}.`);
  if (version > VERSION)
    return malformed('This scenario was saved by a newer Lancecall, so update this one.');
  if (isObject(scenario)) return checkScenario({ ...(name !== undefined && { title: name }), ...scenario });
  if (isObject(json) && ('pieces' in json || 'objectives' in json)) return checkScenario(json);
  return malformed('This is not a scenario: it has no "scenario" in it.');
}

export function readScenarioLink(packed: string): Scenario | Refusal {
  const text = unpack(packed, SCENARIO_LINK);
  const json = text instanceof Refusal ? text : parseJson(text);
  return json instanceof Refusal ? json : fromJson(json.value);
}

/** From a file's bytes, or from a link or a file's text that was pasted. */
export function readScenario(input: Uint8Array | string): Scenario | Refusal {
  if (input.length > SCENARIO_FILE_BYTES) return FILE_TOO_LARGE;
  const decoded = typeof input === 'string' ? input : decodeText(input);
  if (decoded instanceof Refusal) return decoded;
  const text = decoded.trim();
  if (text === '') return malformed('There is nothing in it, so choose a scenario file or paste a link.');
  if (/^[{[]/.test(text)) {
    const json = parseJson(text);
    return json instanceof Refusal ? json : fromJson(json.value);
  }
  const packed = packedIn(text, SCENARIO_LINK);
  return packed === undefined
    ? malformed('This is neither a link to a scenario nor a scenario file, which begins with {.')
    : readScenarioLink(packed);
}
