/** The kinds of case for whole attacks, and for what ties units together. */
import { z } from 'zod';
import { JAMMERS, MOMENTS } from '../../src/rules/abilities/ability.ts';
import { BERTHS } from '../../src/rules/force/transport.ts';
import {
  asks,
  carry,
  checkNetwork,
  dismountMove,
  explainSpecial,
  initiativeBonus,
  initiativeTokens,
  linkedFriends,
  type Member,
  munitionsFor,
  proposeNetworks,
  remindersFor,
  resolveAttack,
  targetNumber,
  threatsTo,
} from '../../src/rules/index.ts';
import { count, engagement, flag, unit } from './given.ts';
import { type Kind, kind } from './kind.ts';

/** Units by name. */
const members = z
  .record(
    z.string(),
    z.strictObject({
      unit,
      masterId: z.string().optional(),
      lanceId: z.string().optional(),
      absent: flag,
      jammedBy: z.enum(JAMMERS).optional(),
      roundsLost: count.optional(),
    }),
  )
  .transform((named): (Member & { masterId?: string })[] =>
    Object.entries(named).map(([id, member]) => ({ id, ...member })),
  );

export const ABILITY_KINDS: Record<string, Kind> = {
  attack: kind(
    engagement.extend({ riders: z.array(unit).optional(), dice: z.array(count) }),
    (given, rules) => {
      const target = 'cf' in given.target ? given.target : { ...given.target, riders: given.riders };
      const progress = resolveAttack(given.attacker, target, given.attack.facts, rules, given.dice);
      if (!progress.allowed) return { refused: progress.code };
      if (!progress.done) return { due: progress.roll.purpose, needs: progress.roll.needs };
      const { outcome } = progress;
      return {
        due: null,
        targetNumber: outcome.targetNumber.total,
        result: outcome.result,
        damage: outcome.damage.total,
        heat: outcome.heat.total,
        targetTakes: outcome.target?.damage,
        destroyed: outcome.target?.destroyed,
        criticals: outcome.target?.criticals.map(({ result }) => result),
        ridersTake: outcome.riders?.map((harm) => harm?.damage ?? 0),
        ridersDestroyed: outcome.riders?.map((harm) => harm?.destroyed ?? false),
        markers: outcome.markers ?? [],
        placed: outcome.placed ?? null,
        spent: outcome.attacker.marks?.spent ?? {},
      };
    },
  ),
  choices: kind(engagement, ({ attacker, target, attack }, rules) => ({
    asks: asks(attacker, target, attack.facts, rules),
    munitions: munitionsFor(attacker, target, attack.facts, rules).map(({ munition }) => munition),
  })),
  carry: kind(z.strictObject({ carrier: unit, passengers: z.array(unit) }), (given, rules) => {
    const load = carry(given.carrier, given.passengers, rules);
    return load.allowed
      ? { allowed: true, ground: load.ground.total, berths: load.berths }
      : { allowed: false, ground: null, berths: null };
  }),
  dismount: kind(z.strictObject({ unit, berth: z.enum(BERTHS), fromAir: flag }), (given, rules) => ({
    ...dismountMove(given.unit, given.berth, rules, given.fromAir),
  })),
  /** The first member attacks, if `shot` is given, and its friends are `networkInches` from the target. */
  network: kind(
    z.strictObject({
      members,
      enemies: z.array(unit).default([]),
      shot: engagement.omit({ attacker: true }).optional(),
    }),
    ({ members: all, enemies, shot }, rules) => {
      const [first] = all;
      const friends = first ? linkedFriends(first.id, all, all, rules) : [];
      const attack = { ...shot?.attack.facts, ...(friends.length === 0 && { networkInches: undefined }) };
      const number = first && shot && targetNumber(first.unit, shot.target, attack, rules);
      return {
        legal: checkNetwork(all, all).allowed,
        friends,
        proposed: proposeNetworks(all).map((links) => links.map(({ id }) => id).sort()),
        threats: threatsTo(all, enemies, rules).map(({ code, inches }) => `${code} ${inches}`),
        targetNumber: number?.allowed ? number.total : null,
      };
    },
  ),
  /** Each token goes on the first unit that may hold it and has none yet, or else on the first. */
  initiative: kind(z.strictObject({ members }), (given, rules) => {
    const tokens = initiativeTokens(given.members);
    const taken: string[] = [];
    const held = tokens.flatMap(({ token, holderIds }) => {
      const id = holderIds.find((each) => !taken.includes(each)) ?? holderIds[0] ?? '';
      taken.push(id);
      return given.members.filter((member) => member.id === id).map((holder) => ({ token, holder }));
    });
    return { tokens: tokens.length, bonus: initiativeBonus(held, rules).total };
  }),
  /** `says` is whether the reminder at that moment, or the glossary when there is no moment, has all those words. */
  reminder: kind(
    z.strictObject({ unit, moment: z.enum(MOMENTS).optional(), words: z.array(z.string()).default([]) }),
    ({ unit: { card }, moment, words }) => {
      const reminders = remindersFor(card.specials, moment);
      const text = (moment ? reminders : card.specials.flatMap(explainSpecial))
        .map((each) => each.text)
        .join(' ');
      return {
        codes: reminders.map(({ code }) => code),
        uses: reminders.map(({ uses }) => uses?.count ?? null),
        says: words.every((each) => text.includes(each)),
      };
    },
  ),
};
