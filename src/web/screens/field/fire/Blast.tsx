import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../game/engine/limits.ts';
import type { FieldPiece } from '../../../../game/field/field.ts';
import { blastOn } from '../../../../game/field/fires.ts';
import { BLAST_DAMAGE } from '../../../../rules/fire/units.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Problem, StepperField } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import type { Closable } from '../../../kit/overlays/Sheet.tsx';
import { useFinish, useSession } from '../../../link/context.ts';
import { leavesText } from '../../../parts/field/wording.ts';

export function Blast({ piece, onClose }: Closable & { piece: FieldPiece }): JSX.Element {
  const { view } = useSession();
  const finish = useFinish(onClose);
  const [damage, setDamage] = useState(BLAST_DAMAGE);
  const [inferno, setInferno] = useState(false);
  const ruling = blastOn(view, piece, damage, inferno);
  const damages = Boolean(piece.tf) && damage > 0;
  return (
    <>
      <StepperField
        label="Damage of the area attack"
        hint={piece.tf ? leavesText(piece, damage) : undefined}
        value={damage}
        max={LIMITS.damage}
        onChange={setDamage}
      />
      {view.settings.rules.blastException === 'infernoBlast' && (
        <Toggle label="It is inferno" on={inferno} onChange={setInferno} />
      )}
      <Problem text={ruling.allowed ? null : ruling.message} />
      <Button
        kind="primary"
        disabled={!ruling.allowed && !damages}
        onClick={() => finish({ type: 'blastFire', pieceId: piece.id, damage, inferno, keepDamage: true })}
      >
        {ruling.allowed || !damages ? 'Blow it out' : 'Enter the damage'}
      </Button>
    </>
  );
}
