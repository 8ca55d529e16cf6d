import type { JSX } from 'preact';
import type { Lance } from '../../../../forces/force.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { Icon } from '../../../kit/display/Icon.tsx';
import { Points, UnitLines } from '../UnitLines.tsx';

interface ResultProps {
  card: Card;
  lance: Lance;
  onAdd: (card: Card) => void;
}

/** A card that has been found. A tap adds it to the lance. */
export function Result({ card, lance, onAdd }: ResultProps): JSX.Element {
  const copies = lance.units.filter((unit) => unit.card.name === card.name).length;
  return (
    <li>
      <button type="button" class="menu-item" onClick={() => onAdd(card)}>
        <UnitLines
          card={card}
          note={[`Size ${card.size}`, card.role, card.year, card.skill !== 4 && `Skill ${card.skill}`]
            .filter(Boolean)
            .join(' · ')}
        />
        <span class="force-cost">
          <Points card={card} />
          {copies > 0 && <span class="force-added">{copies} added</span>}
        </span>
        <Icon name="plus" />
      </button>
    </li>
  );
}
