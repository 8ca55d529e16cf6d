import type { JSX } from 'preact';

const WAYS = [
  [
    'MekBay',
    'In Alpha Strike mode, search for the units that your club plays, and export the results as CSV or Excel. Its units.json works too.',
  ],
  [
    'MegaMek',
    "Open the Alpha Strike stats of a list of units, copy the table, and paste it into My forces. The mass conversion's table works too.",
  ],
  ["Jeff's BattleTech Tools", 'Save your units in favourite groups, and download the full backup.'],
  [
    'Master Unit List',
    "A QuickList JSON file that was saved from the old site still opens. The new site's lists do not.",
  ],
  ['A spreadsheet', 'Fill in the spreadsheet template of My forces with a row for each card.'],
] as const;

/** Where a file of cards can be had. */
export function HowToGet(): JSX.Element {
  return (
    <dl class="catalog-ways">
      {WAYS.map(([tool, way]) => (
        <div key={tool}>
          <dt>{tool}</dt>
          <dd class="hint">{way}</dd>
        </div>
      ))}
    </dl>
  );
}
