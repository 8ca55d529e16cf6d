/** The reference as data, so that the pages, the search and the cheat sheet all show the same thing. */

import type { ComponentType } from 'preact';
import type { View } from '../../../game/view.ts';
import type { RuleSwitches, SwitchName } from '../../../rules/switches.ts';
import { switchValue } from '../../../rules/switches.ts';
import { SWITCH_TABLE } from '../../../rules/switchTable.ts';
import type { Table } from '../../../rules/working.ts';
import { signed } from '../../../rules/working.ts';
import type { IconName } from '../../kit/display/Icon.tsx';

export interface Row {
  label: string;
  /** A sentence under the label. */
  text?: string;
  /** Short values, one for each column after the first. */
  cells?: readonly (string | number)[];
}

export interface Section {
  title: string;
  /** In the rulebook. Null for what is the app's own. */
  pages: string | null;
  Figure?: ComponentType;
  head?: readonly string[];
  rows?: readonly Row[];
  notes?: readonly string[];
  /** It is about the app, or seldom needed, and stays off the cheat sheet. */
  screenOnly?: boolean;
}

export interface Topic {
  /** Its part of the path. */
  segment: string;
  title: string;
  hint: string;
  icon: IconName;
  /** The segments of the calculators that do its sums. */
  calculators: readonly string[];
  sections: (rules: RuleSwitches, game?: View) => Section[];
}

type Content = Omit<Section, 'title' | 'pages'> & { title?: string };

/** A section under the title and pages of one of the engine's tables. */
export function section({ title, pages }: Table<unknown>, content: Content): Section {
  return { title, pages, ...content };
}

export function optionText<Name extends SwitchName>(name: Name, rules: RuleSwitches): string {
  return SWITCH_TABLE[name].options[switchValue(rules, name)];
}

/** How this table plays a point on which printings differ. */
export function switchRow(name: SwitchName, rules: RuleSwitches): Row {
  return { label: SWITCH_TABLE[name].label, text: `${optionText(name, rules)}.` };
}

/** A table of modifiers, each with the case in which it counts. */
export function modifierRows({
  rows,
}: Table<Record<string, { label: string; text: string; value: number }>>): Row[] {
  return Object.values(rows).map(({ label, text, value }) => ({
    label,
    text: `${text}.`,
    cells: [signed(value)],
  }));
}

export function signedInches(inches: number): string {
  return `${signed(inches)}"`;
}
