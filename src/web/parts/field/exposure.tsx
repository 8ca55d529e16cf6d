import type { JSX } from 'preact';
import type { InFire } from '../../../game/units/unit.ts';
import { FIRE_PATHS } from '../../../rules/fire/units.ts';
import { InchesField } from '../../kit/forms/InchesField.tsx';
import { Scale } from '../../kit/forms/picks.tsx';

export const PATH_LABELS: Record<InFire['path'], string> = {
  crossed: 'Entered or crossed',
  stayed: 'Stayed in',
};

interface ExposureFieldsProps {
  /** LG, VLG or SLG. */
  large: boolean;
  /** Offers "No" as well. */
  optional?: boolean;
  value: InFire | undefined;
  onChange: (value: InFire | undefined) => void;
}

/** How a unit met fire during Movement. */
export function ExposureFields({ large, optional, value, onChange }: ExposureFieldsProps): JSX.Element {
  return (
    <>
      <Scale
        label="In fire"
        values={optional ? [undefined, ...FIRE_PATHS] : FIRE_PATHS}
        format={(path) => (path ? PATH_LABELS[path] : 'No')}
        value={value?.path}
        onChange={(path) => onChange(path && { ...value, path })}
      />
      {value && large && (
        <InchesField
          label="Length touching fire"
          value={value.contactInches}
          onChange={(contactInches) => onChange({ ...value, contactInches })}
        />
      )}
    </>
  );
}
