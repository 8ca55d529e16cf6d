import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../common/words.ts';
import { isDamaged, repairAll } from '../../../../forces/edit.ts';
import { type Force, unitsOf } from '../../../../forces/force.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Chips, listChips, Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { toggled } from '../../../kit/lists.ts';
import { CardPages } from './CardPages.tsx';
import { cardPages, firstTags, withTags } from './pages.ts';
import { RosterSheet } from './RosterSheet.tsx';
import './cards.css';
import './paper.css';

const PARTS = ['Cards', 'Roster sheet'] as const;

interface PrintForceProps {
  force: Force;
  /** The tags that a game gave the units, by lance. */
  tags?: string[][];
}

/** The choices, and under them what will be on paper. */
export function PrintForce({ force, tags }: PrintForceProps): JSX.Element {
  const [parts, setParts] = useState([...PARTS]);
  const [tagged, setTagged] = useState(true);
  const [damaged, setDamaged] = useState(true);
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const all = withTags(damaged ? force : repairAll(force), tagged ? (tags ?? firstTags(force)) : []);
  if (all.length === 0) return <Banner text="This force has no units to print yet." />;
  const lances = all.filter((_, at) => !leftOut.includes(at));
  const pages = parts.includes('Cards') ? cardPages(lances) : [];
  const hasRoster = parts.includes('Roster sheet') && lances.length > 0;
  return (
    <>
      <div class="panel stack screen-only">
        <Chips label="What to print" chips={listChips(PARTS, parts, setParts)} />
        {all.length > 1 && (
          <Chips
            label="Lances"
            chips={all.map(({ name }, at) => ({
              label: name,
              on: !leftOut.includes(at),
              onChange: (on) => setLeftOut(toggled(leftOut, at, !on)),
            }))}
          />
        )}
        <Toggle
          label="Tags"
          hint={tags ? 'As in this game' : 'A game may give other letters. Off leaves a box to write in'}
          on={tagged}
          onChange={setTagged}
        />
        {unitsOf(force).some(isDamaged) && (
          <Toggle
            label="Carry damage over"
            hint="Off prints fresh cards"
            on={damaged}
            onChange={setDamaged}
          />
        )}
        <Button kind="primary" disabled={pages.length === 0 && !hasRoster} onClick={() => print()}>
          Print
        </Button>
        <p class="hint">
          {pages.length > 0 && `${count(pages.length, 'page')} of cards. `}
          Use A4 or Letter, upright, at 100% rather than “fit to page”.
        </p>
      </div>
      {pages.length > 0 && <CardPages title={force.name} pages={pages} />}
      {hasRoster && <RosterSheet name={force.name} lances={lances} />}
    </>
  );
}
