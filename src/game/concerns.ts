import { abilities } from './abilities/concern.ts';
import { aerospace } from './aerospace/concern.ts';
import { area } from './area/concern.ts';
import { arrivals } from './arrivals/concern.ts';
import { artillery } from './artillery/concern.ts';
import { clock } from './clock/concern.ts';
import { combat } from './combat/concern.ts';
import { damage } from './damage/concern.ts';
import { ending } from './ending/concern.ts';
import { Engine } from './engine/concern.ts';
import type { Tagged } from './engine/event.ts';
import { history } from './engine/history/concern.ts';
import type { Right } from './engine/rights.ts';
import { field } from './field/concern.ts';
import { networks } from './networks/concern.ts';
import { pilots } from './pilots/concern.ts';
import { roster } from './roster/concern.ts';
import { scenario } from './scenario/concern.ts';
import { settings } from './settings/concern.ts';
import { support } from './support/concern.ts';
import { turns } from './turns/concern.ts';
import { units } from './units/concern.ts';
import { withdrawal } from './withdrawal/concern.ts';

/** The whole game. Hooks are called in this order. */
const CONCERNS = [
  settings,
  roster,
  turns,
  clock,
  units,
  damage,
  field,
  networks,
  pilots,
  abilities,
  combat,
  aerospace,
  area,
  artillery,
  scenario,
  support,
  withdrawal,
  arrivals,
  ending,
  history,
] as const;

export const ENGINE: Engine = new Engine(CONCERNS);

/** The intersection of a union's members. */
type Joined<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type AnyConcern = (typeof CONCERNS)[number];

export const COMMANDS: Joined<AnyConcern['commands']> = Object.assign(
  {},
  ...CONCERNS.map(({ commands }) => commands),
);

export type Command = Tagged<typeof COMMANDS>;

/** What the concerns show of a game. */
export type ConcernViews = Joined<ReturnType<Extract<AnyConcern, { view: unknown }>['view']>>;

/** For the web app's build. */
export function commandRights(): Record<string, Right> {
  return Object.fromEntries(Object.entries(COMMANDS).map(([type, { right }]) => [type, right]));
}
