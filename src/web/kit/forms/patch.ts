import type { Chip } from './picks.tsx';

/** Every group of fields edits one value in the engine's own type. */
export interface FieldsProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Changes some keys of the value, and keeps the rest. */
export function patcher<Value>({ value, onChange }: FieldsProps<Value>): (change: Partial<Value>) => void {
  return (change) => onChange({ ...value, ...change });
}

type FlagKey<Value> = {
  [Key in keyof Value]-?: Value[Key] extends boolean | undefined ? Key : never;
}[keyof Value];

export function flagChip<Value>(props: FieldsProps<Value>, key: FlagKey<Value>, label: string): Chip {
  const { value, onChange } = props;
  return { label, on: value[key] === true, onChange: (on) => onChange({ ...value, [key]: on }) };
}
