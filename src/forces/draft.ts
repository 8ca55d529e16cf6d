/** What a format's reader finds, before any of it is checked. */
import type { FormationText } from './check/formation.ts';
import type { UnitText } from './check/unit.ts';
import type { Format } from './force.ts';

/** Units that share one of these objects are one lance, so two lances may have the same name. */
export interface Group extends FormationText {
  name: string;
}

export interface Entry {
  /** How a message finds it: `Row 7`, `Unit 2`. */
  where: string;
  text: UnitText;
  group?: Group | undefined;
  /** How many of this unit there are, when the file says. */
  quantity?: string | undefined;
  /** Why it must be left out, whatever its values. */
  fault?: string | undefined;
  notes?: string[];
}

export interface Draft {
  format: Format;
  name?: string | undefined;
  /** Units and warnings in the file's order. They come one by one, so reading stops at the limit. */
  items: Iterable<Entry | string>;
  /** The force's points limit and rules, as JSON. */
  forceFormat?: unknown;
  /** Lances that stay even without units. With these, a force may be empty. */
  groups?: Group[];
}
