import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../game/engine/limits.ts';
import type { FieldState } from '../../../game/field/field.ts';
import type { Point } from '../../../rules/fire/weather.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Form, StepperField } from '../../kit/forms/fields.tsx';
import { InchesField } from '../../kit/forms/InchesField.tsx';
import { Fold } from '../../kit/forms/picks.tsx';

const SIZE_STEP = 6;
const LEAST_STEPS = 2;

type Size = FieldState['size'];

export function TableSize({ size, onChange }: { size: Size; onChange: (size: Size) => void }): JSX.Element {
  const edge = (key: keyof typeof size, label: string): JSX.Element => (
    <StepperField
      label={label}
      value={Math.round(size[key] / SIZE_STEP)}
      min={LEAST_STEPS}
      max={Math.floor(LIMITS.inches / SIZE_STEP)}
      format={() => `${size[key]}"`}
      onChange={(steps) => onChange({ ...size, [key]: steps * SIZE_STEP })}
    />
  );
  return (
    <Fold title="Size of the table" note={`${size.width}" by ${size.depth}"`}>
      {edge('width', 'West to east')}
      {edge('depth', 'South to north')}
    </Fold>
  );
}

export function Measured({ onPlace }: { onPlace: (at: Point) => void }): JSX.Element {
  const [x, setX] = useState<number>();
  const [y, setY] = useState<number>();
  const at = x !== undefined && y !== undefined && { x, y };
  return (
    <Fold title="Place it by measure">
      <Form onSubmit={() => at && onPlace(at)}>
        <InchesField label="From the west edge" value={x} onChange={setX} />
        <InchesField label="From the south edge" value={y} onChange={setY} />
        <Button submit disabled={!at}>
          Place it
        </Button>
      </Form>
    </Fold>
  );
}
