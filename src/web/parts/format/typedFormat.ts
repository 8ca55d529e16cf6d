/** A format as its form holds it: every number and list as text. */
import { readForceFormat } from '../../../forces/check/format.ts';
import { Problem, readWhole } from '../../../forces/check/reading.ts';
import {
  FORMAT_NUMBER_KEYS,
  FORMAT_NUMBERS,
  type FORMAT_SWITCHES,
  type ForceFormat,
  type FormatNumber,
} from '../../../rules/format/format.ts';

export type FormatSwitch = (typeof FORMAT_SWITCHES)[number];

export type TypedFormat = Partial<
  Record<FormatNumber | 'name' | 'bannedSpecials' | 'unchecked', string> & Record<FormatSwitch, boolean>
>;

export function typedFormat({
  name,
  bannedSpecials,
  unchecked,
  distinctVariants,
  protoMechsInFives,
  perPlayer,
  ...numbers
}: ForceFormat): TypedFormat {
  return {
    ...Object.fromEntries(FORMAT_NUMBER_KEYS.map((key) => [key, numbers[key]?.toString()])),
    name,
    distinctVariants,
    protoMechsInFives,
    perPlayer,
    bannedSpecials: bannedSpecials?.join(', '),
    unchecked: unchecked?.join('\n'),
  };
}

export function numberProblem(typed: TypedFormat, key: FormatNumber): string | undefined {
  const text = typed[key]?.trim();
  const value = text ? readWhole(text, FORMAT_NUMBERS[key]) : undefined;
  return value instanceof Problem ? value.message : undefined;
}

/** The format, which is null when nothing is set, and every reason not to save it. */
export function readTypedFormat(typed: TypedFormat): { format: ForceFormat | null; problems: string[] } {
  const problems: string[] = [];
  const format =
    readForceFormat({ ...typed, unchecked: typed.unchecked?.split('\n') }, (note) => problems.push(note)) ??
    {};
  const { bestSkill = 0, worstSkill = Infinity, points = Infinity, fieldedPoints = 0 } = format;
  if (bestSkill > worstSkill)
    problems.push('A lower Skill is better, so Best Skill cannot be above Worst Skill.');
  if (fieldedPoints > points) problems.push('The points in one game cannot be more than the points limit.');
  return { format: Object.keys(format).some((key) => key !== 'perPlayer') ? format : null, problems };
}
