import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type PieceParty, unitOfParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import type { Ground } from '../../../../game/field/field.ts';
import { isAlight } from '../../../../game/field/field.ts';
import { groundOf, usualLabel } from '../../../../game/field/ground.ts';
import { clearWoods, TERRAINS, type Terrain } from '../../../../rules/fire/terrain.ts';
import { crewKindOf } from '../../../../rules/fire/units.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { FightFire } from '../../../parts/field/FightFire.tsx';
import { PiecePicker } from '../../../parts/field/PiecePicker.tsx';
import { allPieces } from '../../../parts/field/selectors.ts';
import { SmokeRound } from '../../../parts/field/smokeSheets.tsx';
import { TerrainKeys } from '../../../parts/field/TerrainKeys.tsx';

interface FieldActionsProps {
  attacker: Party;
  onPick: (target: PieceParty) => void;
  /** The unit has done something else with its attack. */
  onSpent: () => void;
}

/** Terrain that is not on the field yet, and what a unit may do there instead of attacking. */
export function FieldActions({ attacker, onPick, onSpent }: FieldActionsProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { round, settings } = view;
  const finish = useFinish(onSpent);
  const [sheet, open] = useState<'terrain' | 'smoke' | 'clear' | 'fires' | { fightId: string }>();
  const close = (): void => open(undefined);
  const unit = unitOfParty(view, attacker);
  const pieces = allPieces(view);
  const fires = settings.fire && (!unit || crewKindOf(unit.card)) ? pieces.filter(isAlight) : [];
  const fought = typeof sheet === 'object' && fires.find(({ id }) => id === sheet.fightId);
  const mayClear = ({ terrain, tf }: Ground): boolean =>
    unit !== undefined && terrain !== null && clearWoods(unit.card.specials, { terrain, tf }).allowed;
  const woods = TERRAINS.filter((terrain) => mayClear(groundOf({ terrain })));

  const aimAtNew = (terrain: Terrain): void => {
    close();
    onPick({ terrain, label: usualLabel(terrain, pieces) });
  };
  const fight = (pieceId: string): void =>
    unit
      ? finish({ type: 'fightFire', round, pieceId, crew: { unitId: unit.id } })
      : open({ fightId: pieceId });
  const fireKeys = fires.map(({ id, label }) => (
    <Button key={id} onClick={() => fight(id)}>
      Fight the fire on {label}
    </Button>
  ));
  return (
    <>
      <div class="choices">
        <Button icon="plus" onClick={() => open('terrain')}>
          Shoot at terrain
        </Button>
        {settings.fire && <Button onClick={() => open('smoke')}>Smoke round</Button>}
        {woods.length > 0 && <Button onClick={() => open('clear')}>Clear woods</Button>}
        {fires.length > 1 ? <Button onClick={() => open('fires')}>Fight a fire</Button> : fireKeys}
      </div>
      {sheet === 'fires' && (
        <Sheet title="Which fire?" onClose={close}>
          {fireKeys}
        </Sheet>
      )}
      {sheet === 'terrain' && (
        <Sheet title="Shoot at new terrain" onClose={close}>
          <TerrainKeys onPick={aimAtNew} />
        </Sheet>
      )}
      {sheet === 'smoke' && <SmokeRound unitId={unit?.id} onClose={close} onSent={onSpent} />}
      {sheet === 'clear' && unit && (
        <Sheet title="Clear woods" onClose={close}>
          <PiecePicker
            pieces={pieces.filter(mayClear)}
            terrains={woods}
            onPick={(piece) => finish({ type: 'clearWoods', round, unitId: unit.id, piece })}
          />
        </Sheet>
      )}
      {fought && 'paper' in attacker && (
        <Sheet title={fought.label} onClose={close}>
          <FightFire piece={fought} playerId={attacker.playerId} onClose={onSpent} />
        </Sheet>
      )}
    </>
  );
}
