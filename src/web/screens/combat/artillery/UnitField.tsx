import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { labelOfParty } from '../../../../game/area/shot.ts';
import { isPieceParty, type TargetParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { FieldGroup } from '../../../kit/forms/fields.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useSession } from '../../../link/context.ts';
import { CaughtPicker } from '../area/CaughtPicker.tsx';

interface UnitFieldProps {
  label: string;
  /** Whose choice it is. */
  playerId: string;
  /** The key for choosing no unit, where there is one. */
  none?: string;
  offers: (party: Party) => boolean;
  value: Party | undefined;
  onChange: (party: Party | undefined) => void;
}

/** One unit, a card or on paper, chosen from a sheet. */
export function UnitField({ label, playerId, none, offers, value, onChange }: UnitFieldProps): JSX.Element {
  const { view } = useSession();
  const [listing, setListing] = useState(false);
  const pick = (party: TargetParty | undefined): void => {
    setListing(false);
    if (party && !isPieceParty(party)) onChange(party);
  };
  return (
    <>
      <FieldGroup label={label}>
        <div class="choices">
          {none && (
            <Button pressed={!value} onClick={() => onChange(undefined)}>
              {none}
            </Button>
          )}
          <Button pressed={Boolean(value)} onClick={() => setListing(true)}>
            <bdi class="one-line">{(value && labelOfParty(view, value)) ?? 'A unit…'}</bdi>
          </Button>
        </div>
      </FieldGroup>
      {listing && (
        <Sheet title={label} onClose={() => setListing(false)}>
          <CaughtPicker
            weapon={{ label, pattern: 'single', rings: [{ damage: 0 }] }}
            playerId={playerId}
            offers={(party) => !isPieceParty(party) && offers(party)}
            value={[]}
            onChange={([caught]) => pick(caught?.target)}
          />
        </Sheet>
      )}
    </>
  );
}
