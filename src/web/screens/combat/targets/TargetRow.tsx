import type { JSX } from 'preact';
import { aimShot, type TargetParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { isFlying } from '../../../../game/units/flight.ts';
import { pipsOf, statusNow, TRACKS } from '../../../../game/units/status.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import { abilitiesOf } from '../../../../rules/abilities/abilities.ts';
import { ABILITIES } from '../../../../rules/abilities/table.ts';
import { type Attack, engage, RANGE_BANDS, RANGES, type RangeBand } from '../../../../rules/attack/attack.ts';
import { targetNumber } from '../../../../rules/attack/targetNumber.ts';
import { sideStyle } from '../../../kit/display/color.ts';
import { useSession } from '../../../link/context.ts';
import { transportText } from '../../../parts/units/carrying.ts';
import { Tag, UnitMarks } from '../../../parts/units/UnitMarks.tsx';
import { UnitSilhouette } from '../../../parts/units/UnitSilhouette.tsx';
import { TRACK_LABELS, unitName } from '../../../parts/units/wording.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { recalledFor } from '../drafts/recalled.ts';
import { nextAttackOf } from '../drafts/shots.ts';
import { ownerOf } from '../parties.ts';
import './targets.css';

/** `attack` is what the tap has said besides the target. */
export type OnPick = (target: TargetParty, attack?: Attack) => void;

/** The specials that make a unit harder to hit or to hurt. */
function defencesOf({ card, stealthOff }: Unit): string[] {
  const codes = abilitiesOf(card.specials)
    .list.filter(({ code, hooks }) => hooks.asTarget || ABILITIES[code].offered?.shotAt === true)
    .filter(({ hooks }) => !(stealthOff && hooks.traits?.includes('stealth')))
    .map(({ code }) => code);
  return [...new Set(codes)];
}

interface TargetRowProps {
  attacker: Party;
  unit: Unit;
  onPick: OnPick;
}

/** The number that a shot needs at one range. A tap on it chooses the target and the range together. */
function RangeKey({ attacker, unit, range, onPick }: TargetRowProps & { range: RangeBand }): JSX.Element {
  const session = useSession();
  const view = viewWithQueuedHits(session);
  const target = { unitId: unit.id };
  const attack = { ...recalledFor(session, attacker, target), ...nextAttackOf(session, attacker), range };
  const aimed = aimShot(view, { attacker, target, attack });
  const number = aimed && targetNumber(aimed.attacker, aimed.target, aimed.attack, view.settings.rules);
  const engagement = aimed && engage(aimed.attacker, aimed.target, aimed.attack, view.settings.rules);
  // Between the ground and the air, an altitude leaves only some of the ranges.
  const isOpen =
    !engagement?.air ||
    engagement.air === 'airToAir' ||
    (engagement.band === 'extreme' ? 'long' : engagement.band) === range;
  const needs = isOpen && number?.allowed ? number.total : undefined;
  const { label } = RANGES.rows[range];
  return (
    <button
      type="button"
      class={needs === undefined || needs > 12 ? 'range-key hopeless' : 'range-key'}
      aria-label={`At ${label}, ${unit.tag}: ${needs === undefined ? 'no direct fire' : `needs ${needs}`}`}
      onClick={() => onPick(target, { range })}
    >
      <small>{label[0]}</small>
      {needs ?? '–'}
    </button>
  );
}

/** A card as a target: what it has left after this round's hits, what protects it, and the numbers to hit it. */
export function TargetRow(props: TargetRowProps): JSX.Element {
  const { unit, onPick } = props;
  const { view } = useSession();
  const { rules } = view.settings;
  const target = { unitId: unit.id };
  const side = ownerOf(view, target)?.side;
  return (
    <div class="target-row" style={side && sideStyle(side)}>
      <button type="button" onClick={() => onPick(target)}>
        <Tag unit={unit} />
        <span>
          <strong class="one-line">
            <UnitSilhouette card={unit.card} />
            <bdi>{unitName(unit)}</bdi>
          </strong>
          <span class="target-facts">
            {TRACKS.map((track) => (
              <span key={track} class={`unit-pips ${track}`}>
                <i class="left" />
                <span class="unseen">{TRACK_LABELS[track]}</span>
                {pipsOf(unit, track).after}
              </span>
            ))}
            {!isFlying(unit) && <span>TMM {statusNow(unit, rules).tmm.total}</span>}
            {defencesOf(unit).map((special) => (
              <b key={special}>{special}</b>
            ))}
            <UnitMarks asTarget unit={unit} rules={rules} transport={transportText(view, unit)} />
          </span>
        </span>
      </button>
      {RANGE_BANDS.map((range) => (
        <RangeKey key={range} range={range} {...props} />
      ))}
    </div>
  );
}
