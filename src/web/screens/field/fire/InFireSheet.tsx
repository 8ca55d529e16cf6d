import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '../../../../common/text.ts';
import { list } from '../../../../common/words.ts';
import { keepsPaper } from '../../../../game/units/cardsOrPaper.ts';
import { combatantOf, standingUnits } from '../../../../game/units/status.ts';
import type { InFire, Unit } from '../../../../game/units/unit.ts';
import { abilitiesOf } from '../../../../rules/abilities/abilities.ts';
import { specialsOffered } from '../../../../rules/abilities/glossary.ts';
import type { UnitType } from '../../../../rules/card/card.ts';
import { fireEffect } from '../../../../rules/fire/units.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { type Combatant, factsOf, isLarge } from '../../../../rules/unit/facts.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { TextField } from '../../../kit/forms/fields.tsx';
import { Chips, listChips, Scale } from '../../../kit/forms/picks.tsx';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { TYPE_KEYS } from '../../../parts/attack/paper.ts';
import { ExposureFields } from '../../../parts/field/exposure.tsx';
import { useActor } from '../../../parts/field/useActor.tsx';
import { nameProblem } from '../../../parts/roster/names.ts';
import { moveThrough } from '../../../parts/units/moves.ts';
import { unitName } from '../../../parts/units/wording.ts';

/** One unit type for each way in which fire affects a unit. */
const TYPES = ['BM', 'CV', 'CI', 'PM'] as const satisfies UnitType[];

function costText(unit: Combatant, inFire: InFire, rules: RuleSwitches): string {
  const costs = Object.entries(fireEffect(unit, inFire, rules)).flatMap(([name, { total }]) =>
    total > 0 ? `${total} ${name}` : [],
  );
  return costs.length > 0 ? `In the End Phase it takes ${list(costs)}.` : 'The fire does nothing to it.';
}

function UnitKey({ unit }: { unit: Unit | undefined }): JSX.Element {
  if (!unit) return <>On paper</>;
  return (
    <span>
      <bdi>{unit.tag}</bdi> <small class="one-line">{unitName(unit)}</small>
    </span>
  );
}

/** Marks a unit, on a card or on paper, as having been in fire during Movement. */
export function InFireSheet({ onClose }: Closable): JSX.Element {
  const { view } = useSession();
  const { round, settings } = view;
  const finish = useFinish(onClose);
  const [player, whose] = useActor();
  const [unitId, pick] = useState('');
  const [type, setType] = useState<(typeof TYPES)[number]>('BM');
  const [specials, setSpecials] = useState<string[]>([]);
  const [typed, setTyped] = useState('');
  const [inFire, setInFire] = useState<InFire>({ path: 'crossed' });
  const paper = { type, specials };
  const cards = standingUnits(view, player?.force ?? []);
  const card = cards.find(({ id }) => id === unitId);
  const onPaper = player !== undefined && keepsPaper(player);
  const unit = card ? combatantOf(card) : onPaper && paper;
  const name = oneLine(typed) || TYPE_KEYS[type];
  const mark = (): void => {
    if (card) {
      const move = moveThrough(card, inFire, settings.rules);
      finish({ type: 'markMoves', round, moves: [{ unitId, move }] });
    } else if (player && !nameProblem(name)) {
      finish({ type: 'markInFire', round, playerId: player.id, name, paper, ...inFire });
    }
  };
  return (
    <Sheet title="A unit in fire" onClose={onClose}>
      <AskBeforeLeaving unsaved={typed.trim() !== ''} />
      {whose}
      {cards.length > 0 && (
        <div class="unit-keys">
          <Scale
            label="Which"
            values={[...(onPaper ? [''] : []), ...cards.map(({ id }) => id)]}
            format={(id) => <UnitKey unit={cards.find((each) => each.id === id)} />}
            value={card?.id ?? ''}
            onChange={pick}
          />
        </div>
      )}
      {unit && (
        <>
          {!card && (
            <>
              <Scale
                label="Type"
                values={TYPES}
                format={(each) => TYPE_KEYS[each]}
                value={type}
                onChange={setType}
              />
              <Chips
                label="Specials"
                chips={listChips(specialsOffered('inFire'), specials, setSpecials, (code) =>
                  abilitiesOf([code]).has('large') ? 'LG, VLG or SLG' : code,
                )}
              />
              <TextField
                label="Its name"
                placeholder="Optional"
                value={typed}
                problem={nameProblem(name)}
                onInput={setTyped}
              />
            </>
          )}
          <ExposureFields
            large={isLarge(factsOf(unit, settings.rules))}
            value={inFire}
            onChange={(next) => setInFire(next ?? inFire)}
          />
          <p class="forecast">{costText(unit, inFire, settings.rules)}</p>
          <Button kind="primary" onClick={mark}>
            Mark it
          </Button>
        </>
      )}
    </Sheet>
  );
}
