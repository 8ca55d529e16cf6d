import type { JSX } from 'preact';
import { checkLance, unitsInPlay } from '../../../../forces/formations.ts';
import { cardTmm } from '../../../../rules/card/move.ts';
import { pointsForSkill } from '../../../../rules/card/points.ts';
import { ATTACHMENTS, isAttached } from '../../../../rules/formations/attachments.ts';
import { FORMATIONS, rerollPool } from '../../../../rules/formations/table.ts';
import { shownThreshold } from '../../../parts/units/wording.ts';
import { missingSentences } from '../formationWording.ts';
import { damageSummary, forceSummary, lanceSummary, pilotSummary } from '../wording.ts';
import { rangeValues } from './cardFace.ts';
import { Arcs, Marks, SpecialList } from './cardParts.tsx';
import { abilitiesExplained, type Explanation, specialsExplained } from './explanations.ts';
import type { TaggedLance, TaggedUnit } from './pages.ts';

const HEADINGS = ['Tag', 'Unit', 'Type', 'Size', 'Move', 'TMM', 'Damage', 'OV', 'A/S', 'Skill', 'PV'];

function UnitRows({ unit }: { unit: TaggedUnit }): JSX.Element {
  const { card, tag, nickname, pilot } = unit;
  const values = [
    card.type,
    card.size,
    card.move,
    cardTmm(card) ?? '–',
    rangeValues(card)
      .map(({ damage }) => damage)
      .join('/') || 'By arc',
    card.overheat || '–',
    `${card.armor}/${card.structure}`,
    card.skill,
    pointsForSkill(card.basePoints, card.skill),
  ];
  const threshold = shownThreshold(card);
  const about = [
    nickname && `“${nickname}”`,
    pilot,
    card.role,
    threshold !== undefined && `Threshold ${threshold}`,
    damageSummary(unit),
  ].filter(Boolean);
  return (
    <tbody>
      <tr>
        <td>
          <b>{tag}</b>
        </td>
        <th scope="row" dir="auto">
          {card.name}
        </th>
        {values.map((value, at) => (
          <td key={at}>{value}</td>
        ))}
      </tr>
      <tr>
        <td />
        <td colSpan={HEADINGS.length - 1}>
          <SpecialList specials={card.specials} />
          {card.specials.length > 0 && about.length > 0 && '· '}
          <i>{about.join(' · ')}</i>
          {pilotSummary(unit) && <b class="print-pilot">{pilotSummary(unit)}</b>}
          <Arcs card={card} />
        </td>
      </tr>
    </tbody>
  );
}

/** The bonus, with a box for each shared reroll; or else what the lance lacks. */
function FormationNote({ lance }: { lance: TaggedLance }): JSX.Element | null {
  const check = checkLance(lance);
  if (!check) return null;
  const { formation, missing } = check;
  if (missing.length > 0) return <p>{missingSentences(check).join(' ')}</p>;
  const members = unitsInPlay(lance).filter(({ card }) => !isAttached(card, lance.attachment));
  const rerolls = rerollPool(formation, members.length);
  return (
    <p>
      {FORMATIONS.rows[formation].bonus.text} {lance.attachment && ATTACHMENTS[lance.attachment].text}
      {rerolls > 0 && (
        <b class="print-special">
          Rerolls
          <Marks total={rerolls} marked={0} />
        </b>
      )}
    </p>
  );
}

function LanceTable({ lance }: { lance: TaggedLance }): JSX.Element {
  return (
    <table class="print-lance">
      <caption>
        <bdi>{lance.name}</bdi> <span>{lanceSummary(lance)}</span>
        <FormationNote lance={lance} />
      </caption>
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {lance.units.map((unit, at) => (
        <UnitRows key={at} unit={unit} />
      ))}
    </table>
  );
}

function Explained({ title, entries }: { title: string; entries: Explanation[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <div class="print-explained">
      <h3>{title}</h3>
      <ul>
        {entries.map(({ term, text }) => (
          <li key={term}>
            <b>{term}</b> {text}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The whole force as a table, and what its formations, pilots and specials do. */
export function RosterSheet({ name, lances }: { name: string; lances: TaggedLance[] }): JSX.Element {
  const units = lances.flatMap((lance) => lance.units);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways, which a keyboard must reach.
    <section class="print-roster" aria-label="Roster sheet" tabIndex={0}>
      <div>
        <div class="print-roster-head">
          <h2 dir="auto">{name}</h2>
          <b>{forceSummary({ name, lances })}</b>
        </div>
        {lances.map((lance, at) => (
          <LanceTable key={at} lance={lance} />
        ))}
        <Explained title="Pilot abilities" entries={abilitiesExplained(lances)} />
        <Explained title="Specials" entries={specialsExplained(units)} />
        <p class="print-colophon">
          Printed with Lancecall. The explanations are short, and the rulebook governs.
        </p>
      </div>
    </section>
  );
}
