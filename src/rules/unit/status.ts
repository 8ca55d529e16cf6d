import { abilitiesOf } from '../abilities/abilities.ts';
import { allSpecials } from '../abilities/specials.ts';
import { type Card, tracksHeat } from '../card/card.ts';
import type { Condition } from '../card/condition.ts';
import { type Damage, parseDamage } from '../card/damage.ts';
import { cardTmm, type MoveSuffix, type MoveValue, parseMove, printMove } from '../card/move.ts';
import { remembering } from '../remember.ts';
import type { RuleSwitches } from '../switches.ts';
import { adjust, type Part, part, table, type Working } from '../working.ts';
import type { WearRules } from './effects.ts';
import { countOf, type Worn, wornDamage, wornSpecials, wornSpeed } from './effects.ts';
import { heatLevel, SHUTDOWN_HEAT } from './heat.ts';
import { isMarked, UNIT_MARKERS, type UnitMarker } from './markers.ts';
import { sprintInches } from './moveModes.ts';

export interface Unit {
  card: Card;
  condition: Condition;
  /** Those in force. Some slow it or shut it down. */
  markers?: readonly UnitMarker[];
}

/** A card's values as they stand in a condition. */
export interface Status {
  /** Every current Move value, written as on a card. */
  move: string;
  /** The suffix of its first Move value. */
  motive: MoveSuffix;
  /** In inches, or in thrust for a unit that flies on it. */
  ground: Working;
  jump: Working;
  sprint: number;
  /** On the ground. */
  tmm: Working;
  /** The TMM that a jump starts from, which heat does not lower. */
  jumpTmm: Working;
  damage: Damage;
  specials: string[];
  /** Points left. */
  armor: number;
  structure: number;
  heat: number;
  /** Some damage value, a special's included, is above 0. */
  armed: boolean;
  /** Some Move is left when heat and a stunned crew are set aside. */
  hasMove: boolean;
  shutDown: boolean;
  stunned: boolean;
  immobile: boolean;
  destroyed: boolean;
  crippled: boolean;
  /** Why it is crippled (optional forced withdrawal, pp. 126–127). */
  crippledBy: string[];
}

export const CRIPPLED = table('Crippled (optional forced withdrawal)', '126–127', {
  stripped: 'No armor, and half its structure at most',
  disarmed: 'No Medium or Long damage left',
  immobilised: 'Immobilised by damage',
});

type Mobility = Pick<
  Status,
  'move' | 'motive' | 'ground' | 'jump' | 'sprint' | 'tmm' | 'jumpTmm' | 'hasMove' | 'immobile'
> & { immobilised: boolean };

const NO_MOVE: MoveValue = { amount: 0, suffix: '', thrust: false };

function heated(speed: Working, change = 0): Working {
  // TSM cannot bring back a Move that damage has taken away.
  return speed.total === 0 ? speed : adjust(speed, 'Heat', Math.max(0, speed.total + change));
}

/** The most that any one marker takes off its Move, since they do not stack. */
function slowingOf(markers: readonly UnitMarker[] = []): Part | undefined {
  const rows = markers.map((marker) => UNIT_MARKERS.rows[marker]);
  const [most] = rows.toSorted((a, b) => (b.slowsInches ?? 0) - (a.slowsInches ?? 0));
  return most?.slowsInches ? part(most.label, -most.slowsInches) : undefined;
}

function mobility(worn: Worn, heat: number, halt: string | null, slowing: Part | undefined): Mobility {
  const { card } = worn;
  const values = parseMove(card.move, card.type) ?? [];
  const [first = NO_MOVE] = values;
  const level = heatLevel(heat);
  const heatMove = abilitiesOf(card.specials).list.find(({ hooks }) => hooks.heatMove)?.hooks.heatMove;
  const heatInches = level && (heatMove?.(level) ?? level.groundMove);
  const halted = (speed: Working): Working => {
    if (halt) return adjust(speed, halt, 0);
    return slowing ? adjust(speed, slowing.label, Math.max(0, speed.total + slowing.value)) : speed;
  };
  const lasting = (value: MoveValue): Working => wornSpeed(worn, 'move', value.amount);
  const onGround = (value: MoveValue): Working =>
    halted(heated(lasting(value), value.thrust ? 0 : heatInches));

  const ground = onGround(first);
  const jump = halted(lasting(values.find((value) => value.suffix === 'j') ?? NO_MOVE));
  const current = values.map((value) => ({
    ...value,
    amount: (value.suffix === 'j' ? jump : onGround(value)).total,
  }));
  // `8"j` stands for two values, and heat parts them.
  if (first.suffix === 'j' && ground.total !== jump.total)
    current.unshift({ ...NO_MOVE, amount: ground.total });

  const immobile = current.every((value) => value.amount === 0);
  const hasMove = values.some((value) => lasting(value).total > 0);
  const tmm = wornSpeed(worn, 'tmm', cardTmm(card) ?? 0);
  const stopped = (speed: Working): Working => (immobile ? adjust(speed, halt ?? 'Immobile', 0) : speed);
  return {
    move: printMove(current),
    motive: first.suffix,
    ground,
    jump,
    sprint: first.thrust ? 0 : sprintInches(ground.total),
    tmm: stopped(heated(tmm, level?.groundTmm)),
    jumpTmm: stopped(tmm),
    hasMove,
    immobile,
    immobilised: !hasMove && values.some((value) => value.amount > 0),
  };
}

function isArmed(damage: Damage, specials: readonly string[]): boolean {
  const values = [
    ...damage,
    ...allSpecials(specials).flatMap((special) => ('values' in special ? special.values : [])),
  ];
  return values.some((value) => value !== 0 && value !== '-');
}

function hasReach([, medium, long]: Damage): boolean {
  return medium !== 0 || long !== 0;
}

/** What effects and heat make of a card, whatever armor and structure it has lost. */
interface Wear {
  moves: Mobility;
  damage: Damage;
  specials: string[];
  armed: boolean;
  disarmed: boolean;
}

interface Wearing extends Worn {
  heat: number;
  shutDown: boolean;
  slowing: Part | undefined;
  rules: WearRules;
}

/** Lasting effects apply in the order received, and heat applies last (p. 51). */
function wear({ heat, shutDown, slowing, rules, ...worn }: Wearing): Wear {
  const stunned = worn.effects.includes('crewStunned');
  const halt = (shutDown && 'Shut down') || (stunned && 'Crew Stunned') || null;
  const printed = parseDamage(worn.card.damage) ?? [0, 0, 0, 0];
  const damage = printed.map((value) => wornDamage(worn, value, rules)) as Damage;
  const specials = wornSpecials(worn, rules);
  const disarmed = hasReach(printed) && !hasReach(damage);
  return {
    moves: mobility(worn, heat, halt, slowing),
    damage,
    specials,
    armed: isArmed(damage, specials),
    disarmed,
  };
}

const rememberedWear = remembering(wear);

export function statusOf({ card, condition, markers }: Unit, rules: RuleSwitches): Status {
  const { effects } = condition;
  const heat = tracksHeat(card.type) ? condition.heat : 0;
  const shutDown = heat >= SHUTDOWN_HEAT || isMarked({ markers }, 'shutDown');
  const { moves, damage, specials, armed, disarmed } = rememberedWear(
    {
      card: { type: card.type, move: card.move, damage: card.damage, specials: card.specials },
      effects,
      heat,
      shutDown,
      slowing: slowingOf(markers),
      rules: { weaponHit: rules.weaponHit },
    },
    card,
  );

  const armor = Math.max(0, card.armor - condition.lostArmor);
  const structure = Math.max(0, card.structure - condition.lostStructure);
  // A few real cards have no structure at all. They last as long as their armor.
  const wrecked = structure === 0 && (card.structure > 0 || armor === 0);
  const destroyed = wrecked || effects.includes('destroyed') || countOf(effects, 'engine') > 1;

  const damaged = condition.lostArmor + condition.lostStructure > 0;
  const crippledBy = [
    damaged && armor === 0 && structure <= Math.ceil(card.structure / 2) && CRIPPLED.rows.stripped,
    disarmed && CRIPPLED.rows.disarmed,
    moves.immobilised && CRIPPLED.rows.immobilised,
  ].filter((reason): reason is string => reason !== false && !destroyed);

  return {
    move: moves.move,
    motive: moves.motive,
    ground: moves.ground,
    jump: moves.jump,
    sprint: moves.sprint,
    tmm: moves.tmm,
    jumpTmm: moves.jumpTmm,
    hasMove: moves.hasMove,
    immobile: moves.immobile,
    damage,
    specials,
    armor,
    structure,
    heat,
    armed,
    shutDown,
    stunned: effects.includes('crewStunned'),
    destroyed,
    crippled: crippledBy.length > 0,
    crippledBy,
  };
}

/** Whether these units, a lance or a single one, count towards the order of movement (p. 32). */
export function countsForMovement(units: readonly Pick<Status, 'immobile' | 'destroyed'>[]): boolean {
  return units.some((unit) => !unit.immobile && !unit.destroyed);
}
