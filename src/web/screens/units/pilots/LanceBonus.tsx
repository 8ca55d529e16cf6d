/** A formation's bonus, and the fields that say who holds it. */

import type { JSX } from 'preact';
import { count, list } from '../../../../common/words.ts';
import { formationTitle } from '../../../../forces/formations.ts';
import { type LanceBonus as Bonus, bonusOf, copyableFrom } from '../../../../game/pilots/bonus.ts';
import type { SideView } from '../../../../game/roster/view.ts';
import { type Lance, onTable, unitLabel } from '../../../../game/units/unit.ts';
import type { GrantChoice, GrantInForce, Holder } from '../../../../rules/formations/holders.ts';
import { LEAST_UNITS } from '../../../../rules/formations/table.ts';
import type { HeldAbilityName } from '../../../../rules/pilots/table.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Chips, listChips } from '../../../kit/forms/picks.tsx';
import { useSession } from '../../../link/context.ts';
import type { Session } from '../../../link/session.ts';

/** With the choices that this device has yet to get into the game. */
export function bonusAsChosen({ view, outbox }: Session, lance: Lance): Bonus | undefined {
  const choices = [...(lance.choices ?? [])];
  for (const { lanceId, grant = 0, pick, holders } of outbox.pending('assignBonus'))
    if (lanceId === lance.id) choices[grant] = { pick, holders };
  return bonusOf(view, { ...lance, choices });
}

function labelIn({ members }: Bonus, unitId: string): string {
  const unit = members.find(({ id }) => id === unitId);
  return unit ? unitLabel(unit) : '';
}

/** "Fire Lance · Sniper: A1 and A2", or "Battle Lance · 5 of 6 rerolls left". */
export function bonusSummary(lance: Lance, found: Bonus): string {
  const { formation, holds, pool, grants, members } = found;
  const tagOf = (unitId: string): string =>
    members.find(({ id }) => id === unitId)?.tag || labelIn(found, unitId);
  const holders = grants.flatMap((grant) => grant.holders);
  const held = [...new Set(holders.flatMap(({ picks }) => picks))].map(
    (name) =>
      `${name}: ${list(holders.filter(({ picks }) => picks.includes(name)).map(({ unitId }) => tagOf(unitId)))}`,
  );
  const state = pool ? [`${pool.left} of ${count(pool.count, 'reroll')} left`] : held;
  const told = holds ? state : [`no bonus with fewer than ${LEAST_UNITS} units`];
  return [formationTitle(formation, lance.kind), ...told].join(' · ');
}

interface GrantProps {
  lance: Lance;
  found: Bonus;
  held: GrantInForce;
  roundOnly?: boolean;
}

/** A tap past the limit takes the place of the oldest choice, so that passing the bonus on is one tap. */
function GrantFields({ lance, found, held, roundOnly }: GrantProps): JSX.Element {
  const session = useSession();
  const { grant, candidateIds, most, pick } = held;
  const { abilities, eachPicks = 0 } = grant;
  const holders: Holder[] = held.holders.map((holder) =>
    eachPicks > 0 ? holder : { unitId: holder.unitId },
  );
  const send = (change: Partial<GrantChoice>): void => {
    const { round } = session.view;
    const at = found.grants.indexOf(held);
    void session.send({ type: 'assignBonus', round, lanceId: lance.id, grant: at, pick, holders, ...change });
  };
  const name = (unitIds: string[]): void =>
    send({
      holders: unitIds
        .slice(-most)
        .map((unitId) => holders.find((each) => each.unitId === unitId) ?? { unitId }),
    });
  const pickFor = (unitId: string, picks: HeldAbilityName[]): void =>
    send({
      holders: holders.map((each) =>
        each.unitId === unitId ? { unitId, picks: picks.slice(-eachPicks) } : each,
      ),
    });
  // The pick is for the whole game, so the round's prompt leaves it out once the first round is over.
  const picksNow = pick && abilities.length > 1 && !(roundOnly && session.view.round > 1);
  return (
    <>
      {picksNow && (
        <Choice
          label="For the whole game"
          options={abilities.map((value) => ({ value, label: value }))}
          value={pick}
          onChange={(chosen) => send({ pick: chosen })}
        />
      )}
      {grant.holders !== 'all' && most > 0 && (
        <Chips
          label={`${pick ?? 'An ability'} for ${count(most, 'unit')}`}
          chips={listChips(
            candidateIds,
            holders.map(({ unitId }) => unitId),
            name,
            (unitId) => labelIn(found, unitId),
          )}
        />
      )}
      {eachPicks > 0 &&
        abilities.length > 1 &&
        held.holders.map(({ unitId, picks }) => (
          <Chips
            key={unitId}
            label={labelIn(found, unitId)}
            chips={listChips(abilities, picks, (chosen) => pickFor(unitId, chosen))}
          />
        ))}
    </>
  );
}

function SupportField({ lance, side }: { lance: Lance; side: SideView }): JSX.Element {
  const session = useSession();
  const options = side.players
    .flatMap(({ force }) => onTable(force))
    .flatMap((other) => {
      const copied = copyableFrom(session.view, other);
      return copied.length > 0 ? { value: other.id, label: other.name, copied } : [];
    });
  if (options.length === 0)
    return <p class="hint">This side has no other formation with abilities to copy.</p>;
  return (
    <Choice
      label="It supports"
      options={options}
      value={options.find(({ copied }) => copied.join() === lance.copied?.join())?.value ?? null}
      onChange={(supportedId) => session.send({ type: 'nameSupported', lanceId: lance.id, supportedId })}
    />
  );
}

interface LanceBonusProps {
  lance: Lance;
  side: SideView;
  /** Only what is handed out in every round. */
  roundOnly?: boolean;
}

export function LanceBonus({ lance, side, roundOnly }: LanceBonusProps): JSX.Element | null {
  const found = bonusAsChosen(useSession(), lance);
  if (!found) return null;
  const { formation, bonus, holds, grants } = found;
  return (
    <section class="stack tight" aria-label={`Bonus of ${lance.name}`}>
      {roundOnly ? (
        <h3>
          <bdi>{lance.name}</bdi> <span class="hint">{formationTitle(formation, lance.kind)}</span>
        </h3>
      ) : (
        <p class="hint">{bonus.text}</p>
      )}
      {!holds && <p>With fewer than {LEAST_UNITS} units it has no bonus.</p>}
      {holds && bonus.copies && <SupportField lance={lance} side={side} />}
      {holds &&
        grants.map(
          (held, at) =>
            (held.grant.eachRound || !roundOnly) && (
              <GrantFields key={at} {...{ lance, found, held, roundOnly }} />
            ),
        )}
    </section>
  );
}
