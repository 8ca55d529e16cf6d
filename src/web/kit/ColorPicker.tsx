import type { JSX } from 'preact';
import { SIDE_COLORS, sideStyle } from './color.ts';
import { FieldGroup } from './fields.tsx';
import { Icon } from './Icon.tsx';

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
