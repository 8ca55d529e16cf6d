import type { JSX } from 'preact';
import { sideStyle } from '../../kit/display/color.ts';
import { Icon } from '../../kit/display/Icon.tsx';
import { FieldGroup } from '../../kit/forms/fields.tsx';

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

const SIDE_COLORS = [
  { name: 'Red', color: '#c9302c' },
  { name: 'Blue', color: '#2563c9' },
  { name: 'Green', color: '#1f7a44' },
  { name: 'Gold', color: '#e8b81c' },
  { name: 'Purple', color: '#7b3fbf' },
  { name: 'Orange', color: '#f0802b' },
  { name: 'Teal', color: '#25b5b0' },
  { name: 'White', color: '#eeeeee' },
  { name: 'Black', color: '#202020' },
] as const;

/** The first of the usual colours that no side has. */
export function unusedColor(sides: readonly { color: string }[]): { name: string; color: string } {
  return SIDE_COLORS.find(({ color }) => !sides.some((side) => side.color === color)) ?? SIDE_COLORS[0];
}
