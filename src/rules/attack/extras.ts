/** Extra attacks: TAG, Narc, tasers and TSEMP (pp. 86–90). They are rolled like any weapon attack, and leave a marker. */

import { abilitiesOf } from '../abilities/abilities.ts';
import type { ExtraWeapon } from '../abilities/ability.ts';
import { ABILITIES, type SpecialCode } from '../abilities/table.ts';
import { useCount, usesOf, usesSpent } from '../abilities/uses.ts';
import type { Procedure } from '../dice.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf } from '../unit/facts.ts';
import type { UnitMarker } from '../unit/markers.ts';
import { type Impossible, impossible, part, sum, table } from '../working.ts';
import { type Engagement, isWithin, RANGES } from './attack.ts';
import { loadedMunition } from './loads.ts';

/** The least modified 2D6 on which a shock shuts its target down. */
export const SHOCK_NEEDS = 8;

export const EXTRA_NOTES = table('Extra attacks', '86–90', {
  rolled: `Roll one like a weapon attack, on top of the unit's own and at any target. After a hit by a taser or TSEMP, ${SHOCK_NEEDS} or more on 2D6 shuts the target down, and less leaves interference.`,
  taser:
    'A taser rolls at −2 against a BattleMech and +2 against battle armor, and BTAS at another −2. It does nothing to conventional infantry, DropShips, large units or ABA.',
  pulse:
    'TSEMP rolls at −1 against a BattleMech or an aerospace unit, −2 against LG and +2 against a support vehicle. It does nothing to conventional infantry, DropShips, VLG or SLG.',
});

export interface ExtraAttack extends Pick<ExtraWeapon, 'upTo' | 'effect'> {
  code: SpecialCode;
  name: string;
  /** The most that it may still make in a round. The caller takes off those made in this one, if they are `perRound`. */
  shots: number;
  perRound: boolean;
}

/** The extra attacks that a unit has. It makes one TAG attack at most, so the one with the longer reach is listed. */
export function extraAttacksOf(unit: Combatant, rules: RuleSwitches): ExtraAttack[] {
  const { specials } = factsOf(unit, rules);
  const spent = 'card' in unit ? (unit.marked ?? unit.condition) : {};
  const all = abilitiesOf(specials).list.flatMap(({ code, hooks: { extra } }) => {
    if (!extra) return [];
    const shots = Math.max(0, useCount(code, specials) - usesSpent(spent, code));
    return {
      code,
      name: ABILITIES[code].name,
      upTo: extra.upTo,
      effect: extra.effect,
      shots,
      perRound: usesOf(code) === 0,
    };
  });
  const outreached = ({ effect, upTo }: ExtraAttack): boolean =>
    effect === 'designate' && all.some((other) => other.effect === effect && !isWithin(other.upTo, upTo));
  return all.filter((extra) => !outreached(extra));
}

function weaponOf({ attack }: Engagement): ExtraWeapon | undefined {
  return attack.extra && ABILITIES[attack.extra].hooks?.extra;
}

/** A paper attacker is taken at its word about what its card has. */
export function extraBar(engagement: Engagement): Impossible | null {
  const { attack, attacker, attackerAbilities, target, targetIsFeature, band } = engagement;
  if (!attack.extra) return null;
  const weapon = weaponOf(engagement);
  if (!weapon || (attacker.damage !== null && !attackerAbilities.named(attack.extra))) {
    return impossible('noExtraAttack', `This unit has no ${attack.extra} attack.`);
  }
  if (!isWithin(band, weapon.upTo))
    return impossible(
      'outOfRange',
      `${attack.extra} reaches ${RANGES.rows[weapon.upTo].label} range at most.`,
    );
  if (targetIsFeature) return impossible('notAUnit', `${attack.extra} needs a unit as its target.`);
  return weapon.shock?.(target, engagement) === null
    ? impossible('immune', `${attack.extra} does nothing to this target.`)
    : null;
}

function* shock(modifier: number, code: string): Procedure<UnitMarker> {
  const dice = yield { purpose: 'shock', dice: 2, label: 'Shutdown', needs: SHOCK_NEEDS - modifier };
  const working = sum(part('2D6', dice), part(code, modifier));
  const shutsDown = working.total >= SHOCK_NEEDS;
  yield { text: shutsDown ? 'It shuts down' : 'It stays running', subject: 'target', working };
  return shutsDown ? 'shutDown' : 'interference';
}

/** The marker that an attack leaves on its target: an extra attack's, or a munition's. */
export function* markerLeft(engagement: Engagement, hit: boolean): Procedure<UnitMarker | null> {
  const loaded = loadedMunition(engagement);
  if (loaded)
    return hit && !engagement.targetIsFeature ? (loaded.munition.marker?.(loaded.shot) ?? null) : null;
  const weapon = weaponOf(engagement);
  if (weapon?.effect === 'designate') return hit ? 'designated' : 'spotted';
  if (!weapon || !hit) return null;
  if (weapon.effect === 'beacon') return 'narc';
  return yield* shock(weapon.shock?.(engagement.target, engagement) ?? 0, engagement.attack.extra ?? '');
}
