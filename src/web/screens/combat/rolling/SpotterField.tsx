import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Aimed, type Shot, unitOfParty } from '../../../../game/combat/shot.ts';
import { hasAttacked } from '../../../../game/combat/spotting.ts';
import type { Unit } from '../../../../game/units/unit.ts';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { Chips, Scale } from '../../../kit/forms/picks.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import { unitName } from '../../../parts/units/wording.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { spottersFor } from '../drafts/spotters.ts';
import { UnitPick } from '../targets/partyPicks.tsx';

/** So many cards have a key of their own. With more, the last key lists them all. */
const KEYS = 3;
const MORE = 'more';

/** Who spots for indirect fire. A card brings its own move and attack, and then takes its own +1. */
export function SpotterField({
  aimed,
  value: shot,
  onChange,
}: FieldsProps<Shot> & { aimed: Aimed }): JSX.Element | null {
  const view = viewWithQueuedHits(useSession());
  const [listing, setListing] = useState(false);
  const able = spottersFor(view, shot.attacker, shot.target);
  const chosen = shot.spotter && unitOfParty(view, shot.spotter);
  if (able.length === 0 && !chosen) return null;
  const choose = (unit: Unit | undefined): void => {
    setListing(false);
    const attack = {
      ...shot.attack,
      spotterAttacked: undefined,
      spotterMoved: undefined,
      remoteSensor: undefined,
    };
    onChange({ ...shot, attack, spotter: unit && { unitId: unit.id } });
  };
  const first = able.slice(0, KEYS);
  const keys = chosen && !first.includes(chosen) ? [...first.slice(0, KEYS - 1), chosen] : first;
  const label = (id: string | undefined): JSX.Element | string => {
    const unit = id && view.units[id];
    if (!unit) return id === MORE ? `All ${able.length}…` : 'Other';
    return (
      <span class="spotter-key">
        {unit.tag} <small class="one-line">{unitName(unit)}</small>
      </span>
    );
  };
  return (
    <>
      <Scale
        label="Spotted by"
        values={[...keys.map(({ id }) => id), ...(able.length > KEYS ? [MORE] : []), undefined]}
        format={label}
        value={chosen?.id}
        onChange={(id) => (id === MORE ? setListing(true) : choose(id ? view.units[id] : undefined))}
      />
      <Chips
        label="Spotter"
        chips={[
          shot.spotter !== undefined &&
            !hasAttacked(view, shot.spotter) && {
              label: 'Also attacks',
              on: aimed.attack.spotterAttacked === true,
              onChange: (spotterAttacked) =>
                onChange({ ...shot, attack: { ...shot.attack, spotterAttacked } }),
            },
        ]}
      />
      {listing && (
        <Sheet title="Who spots?" onClose={() => setListing(false)}>
          <div class="attack-group">
            {able.map((unit) => (
              <UnitPick key={unit.id} unit={unit} onPick={() => choose(unit)} />
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
