import type { JSX } from 'preact';
import { sideStyle } from '../kit/color.ts';
import { FieldGroup } from '../kit/fields.tsx';
import { Icon } from '../kit/Icon.tsx';
import { SIDE_COLORS } from './sideColors.ts';

interface ColorPickerProps {
  label: string;
  value: string;
  onChange: (color: string) => void;
}

export function ColorPicker({ label, value, onChange }: ColorPickerProps): JSX.Element {
  return (
    <FieldGroup label={label}>
      <div class="swatches">
        {SIDE_COLORS.map((swatch) => (
          <button
            key={swatch.color}
            type="button"
            class="swatch"
            style={sideStyle(swatch)}
            aria-label={swatch.name}
            aria-pressed={swatch.color === value}
            onClick={() => onChange(swatch.color)}
          >
            {swatch.color === value && <Icon name="check" />}
          </button>
        ))}
        <input
          type="color"
          class="swatch"
          aria-label="Another colour"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
    </FieldGroup>
  );
}
