import type { JSX } from 'preact';
import { count } from '../../../common/words.ts';
import { fliesOnThrust } from '../../../game/units/flight.ts';
import { isDoomed, statusNow } from '../../../game/units/status.ts';
import { isHullDown, type Unit } from '../../../game/units/unit.ts';
import type { RuleSwitches } from '../../../rules/switches.ts';
import { FOOTING_LABELS, flightLabel, hitLabels, markerLabels, moveSummary } from './wording.ts';

export interface UnitProps {
  unit: Unit;
  rules: RuleSwitches;
}

export interface MovingProps {
  /** Says so even of a plain ground move, which otherwise goes without saying. */
  moving?: boolean;
}

type MarkKind = 'grave' | 'hit' | 'pending' | 'plain';

export function Badges({
  kind,
  texts,
}: {
  kind: MarkKind;
  texts: (string | false | undefined)[];
}): JSX.Element {
  return (
    <>
      {texts.filter(Boolean).map((text, index) => (
        <span key={index} class={`unit-mark ${kind}`}>
          {text}
        </span>
      ))}
    </>
  );
}

export function Tag({ unit }: { unit: Unit }): JSX.Element {
  return <bdi class="unit-tag">{unit.tag || '–'}</bdi>;
}

interface UnitMarksProps extends UnitProps, MovingProps {
  /** Leaves out what is of no interest to someone who is choosing a target. */
  asTarget?: boolean;
  /** Where it rides, or whom it carries. */
  transport?: string;
  /** The card lists the pilot's abilities itself. */
  onCard?: boolean;
}

/** Whatever sets a unit apart from its printed card, besides lost points. */
export function UnitMarks({ unit, rules, moving, asTarget, transport, onCard }: UnitMarksProps): JSX.Element {
  const { destroyed, withdrawn, crippled, shutDown, heat } = statusNow(unit, rules);
  const { condition, pending, move, combat, markers, pendingMarkers, stealthOff, bombs = [] } = unit;
  const coming = isDoomed(unit, rules) ? ['Destroyed'] : hitLabels((!asTarget && pending?.effects) || []);
  const moved =
    fliesOnThrust(unit) && !move?.landed ? flightLabel(unit) : !unit.aboard && move && moveSummary(move);
  const isUsual = moved === moveSummary({ mode: 'ground' });
  return (
    <span class="unit-marks">
      {destroyed ? (
        <Badges kind={withdrawn ? 'plain' : 'grave'} texts={[withdrawn ? 'Withdrawn' : 'Destroyed']} />
      ) : (
        <>
          <Badges kind="grave" texts={[shutDown && 'Shut down', crippled && 'Crippled']} />
          <Badges
            kind="hit"
            texts={[heat > 0 && !shutDown && `Heat ${heat}`, ...hitLabels(asTarget ? [] : condition.effects)]}
          />
          <Badges kind="hit" texts={markerLabels(markers)} />
          <Badges kind="pending" texts={coming.map((text) => `${text}, pending`)} />
          <Badges kind="pending" texts={markerLabels(pendingMarkers).map((text) => `${text}, next round`)} />
          <Badges
            kind="plain"
            texts={[unit.commander && 'Commander', ...(onCard ? [] : (unit.pilotAbilities ?? []))]}
          />
          <Badges
            kind="plain"
            texts={[transport, stealthOff && 'STL off', bombs.length > 0 && count(bombs.length, 'bomb')]}
          />
          <Badges
            kind="plain"
            texts={[
              (moving || !isUsual) && moved,
              !move?.hullDown && isHullDown(unit) && FOOTING_LABELS.hullDown,
              !asTarget && Boolean(combat?.attacks) && 'Has attacked',
            ]}
          />
        </>
      )}
    </span>
  );
}
