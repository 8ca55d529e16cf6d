import { allSpecials } from '../abilities/specials.ts';
import { type Card, tracksHeat } from '../card/card.ts';
import type { Condition } from '../card/condition.ts';
import { type Damage, parseDamage } from '../card/damage.ts';
import type { MoveSuffix } from '../card/move.ts';
import { suitsCard } from '../pilots/limits.ts';
import type { Piloted } from '../pilots/pilot.ts';
import { remembering } from '../remember.ts';
import type { RuleSwitches } from '../switches.ts';
import { table, type Working } from '../working.ts';
import { batteriesOf } from './arcs.ts';
import type { WearRules } from './effects.ts';
import { countOf, fatalEngineHits, type Worn, wornDamage, wornSpecials } from './effects.ts';
import { shutdownHeat } from './heat.ts';
import { isMarked, type UnitMarker } from './markers.ts';
import { type Hindrances, type Mobility, markerHindrances, mobility } from './mobility.ts';

export interface Unit extends Piloted {
  card: Card;
  condition: Condition;
  /** Those in force. Some slow it or shut it down. */
  markers?: readonly UnitMarker[];
  /** It has left by a table edge (p. 127). */
  withdrawn?: boolean;
}

/** A card's values as they stand in a condition, with those of its pilot's abilities that suit it. */
export interface Status extends Piloted {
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
  /** It is out of the battle: a wreck, unless `withdrawn`. */
  destroyed: boolean;
  /** It got away, and so is nobody's kill. */
  withdrawn?: true;
  crippled: boolean;
  /** Why it is crippled (optional forced withdrawal, pp. 126–127). */
  crippledBy: string[];
}

export const CRIPPLED = table('Crippled (optional forced withdrawal)', '126–127', {
  stripped: 'No armor, and half its structure at most',
  disarmed: 'No Medium or Long damage left',
  immobilised: 'Immobilised by damage',
});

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

interface Wearing extends Worn, Hindrances {
  shutDown: boolean;
  rules: WearRules;
}

/** Lasting effects apply in the order received, and heat applies last (p. 51). */
function wear({ card, effects, shutDown, rules, ...hindrances }: Wearing): Wear {
  const worn = { card, effects };
  const stunned = worn.effects.includes('crewStunned');
  const halt = (shutDown && 'Shut down') || (stunned && 'Crew Stunned') || null;
  const printed = parseDamage(worn.card.damage) ?? [0, 0, 0, 0];
  const damage = printed.map((value) => wornDamage(worn, value, rules)) as Damage;
  const specials = wornSpecials(worn, rules);
  const disarmed = hasReach(printed) && !hasReach(damage);
  return {
    moves: mobility(worn, hindrances, halt),
    damage,
    specials,
    armed: isArmed(damage, specials),
    disarmed,
  };
}

const rememberedWear = remembering(wear);

export function statusOf(unit: Unit, rules: RuleSwitches): Status {
  const { card, condition, markers } = unit;
  const pilotAbilities = unit.pilotAbilities?.filter((name) => suitsCard(name, card));
  const { effects } = condition;
  const heat = tracksHeat(card.type) ? Math.min(condition.heat, shutdownHeat({ pilotAbilities })) : 0;
  const shutDown = heat >= shutdownHeat({ pilotAbilities }) || isMarked({ markers }, 'shutDown');
  const { moves, damage, specials, armed, disarmed } = rememberedWear(
    {
      card: { type: card.type, move: card.move, damage: card.damage, specials: card.specials },
      effects,
      heat,
      shutDown,
      ...markerHindrances(markers),
      pilotAbilities,
      rules: { weaponHit: rules.weaponHit },
    },
    card,
  );

  const armor = Math.max(0, card.armor - condition.lostArmor);
  const structure = Math.max(0, card.structure - condition.lostStructure);
  // A few real cards have no structure at all. They last as long as their armor.
  const wrecked = structure === 0 && (card.structure > 0 || armor === 0);
  const killed =
    wrecked ||
    effects.includes('destroyed') ||
    countOf(effects, 'engine') >= fatalEngineHits(card) ||
    countOf(effects, 'crewHit') > 1 ||
    (effects.includes('thruster') && moves.immobilised);
  const destroyed = killed || unit.withdrawn === true;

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
    armed: armed || batteriesOf(card, effects).length > 0,
    shutDown,
    stunned: effects.includes('crewStunned'),
    destroyed,
    ...(destroyed && !killed && { withdrawn: true }),
    crippled: crippledBy.length > 0,
    crippledBy,
    ...(pilotAbilities && { pilotAbilities }),
  };
}

/** Whether it counts as a kill. */
export function isWreck({ destroyed, withdrawn }: Status): boolean {
  return destroyed && !withdrawn;
}

/** Whether these units, a lance or a single one, count towards the order of movement (p. 32). */
export function countsForMovement(units: readonly Pick<Status, 'immobile' | 'destroyed'>[]): boolean {
  return units.some((unit) => !unit.immobile && !unit.destroyed);
}
