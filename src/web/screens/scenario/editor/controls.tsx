import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../../../common/words.ts';
import type { Identity } from '../../../../game/roster/state.ts';
import { EDGES, type Edge } from '../../../../game/scenario/state.ts';
import type { Point } from '../../../../rules/fire/weather.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Icon } from '../../../kit/display/Icon.tsx';
import { AskBeforeLeaving } from '../../../kit/forms/AskBeforeLeaving.tsx';
import { Choice, FieldGroup, Problem } from '../../../kit/forms/fields.tsx';
import { Scale } from '../../../kit/forms/picks.tsx';
import { type Closable, Sheet } from '../../../kit/overlays/Sheet.tsx';
import { Measured } from '../../../parts/sketch/sketchFields.tsx';
import { type Drawing, TableSketch } from '../../../parts/sketch/TableSketch.tsx';

interface Field<Value> {
  label: string;
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
}

/** `none` is what having no edge is called. */
export function EdgeField({
  label,
  none,
  value = null,
  onChange,
}: Field<Edge> & { none: string }): JSX.Element {
  return (
    <Scale<Edge | null>
      label={label}
      values={[...EDGES, null]}
      format={(edge) => capitalised(edge ?? none)}
      value={value}
      onChange={onChange}
    />
  );
}

/** With `none`, no side in particular is an answer too. */
export function SideField(props: Field<number> & { sides: readonly Identity[]; none?: string }): JSX.Element {
  const { label, sides, none, value = null, onChange } = props;
  const options = sides.map(({ name }, index) => ({ value: index, label: <bdi>{name}</bdi> }));
  return (
    <Choice<number | null>
      label={label}
      options={none ? [{ value: null, label: none }, ...options] : options}
      value={value}
      onChange={onChange}
    />
  );
}

/** `drawing` already shows the thing where it is, under `id`. */
export function PlaceField({
  label,
  drawing,
  id,
  value,
  onChange,
}: Field<Point> & { drawing: Drawing; id: string }): JSX.Element {
  return (
    <FieldGroup label={label}>
      <div class="stack tight">
        <TableSketch drawing={drawing} pickedId={id} onTap={onChange} />
        <Measured onPlace={onChange} />
        {value && (
          <Button kind="quiet" onClick={() => onChange(null)}>
            Take it off the sketch
          </Button>
        )}
      </div>
    </FieldGroup>
  );
}

/** One entry of a list, which a tap opens. */
export function EntryRow({
  onOpen,
  children,
}: {
  onOpen: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="menu-item" onClick={onOpen}>
      {children}
      <Icon name="edit" />
    </button>
  );
}

export interface EntryProps<Entry> extends Closable {
  entry: Entry;
  onSave: (entry: Entry) => unknown;
  /** Left out for an entry that is being added. */
  onRemove?: () => unknown;
}

interface EntrySheetProps<Entry> extends EntryProps<Entry> {
  /** "an objective". */
  noun: string;
  /** The entry as it is now in the form. */
  edited: Entry;
  /** What keeps it from being saved. True when a field says so itself. */
  problem?: string | boolean;
  children: ComponentChildren;
}

/** A sheet in which one entry of a list is added, changed or removed. It stays open when `onSave` answers false. */
export function EntrySheet<Entry>(props: EntrySheetProps<Entry>): JSX.Element {
  const { noun, entry, edited, problem, onSave, onRemove, onClose, children } = props;
  const finish = async (act: () => unknown): Promise<void> => {
    if ((await act()) !== false) onClose();
  };
  return (
    <Sheet title={`${onRemove ? 'Edit' : 'Add'} ${noun}`} onClose={onClose}>
      <AskBeforeLeaving unsaved={JSON.stringify(edited) !== JSON.stringify(entry)} />
      {children}
      <Problem text={problem === true ? 'Correct what is marked above.' : problem || undefined} />
      <Button kind="primary" disabled={Boolean(problem)} onClick={() => finish(() => onSave(edited))}>
        {onRemove ? 'Save' : 'Add it'}
      </Button>
      {onRemove && (
        <Button kind="quiet" icon="close" onClick={() => finish(onRemove)}>
          Remove it
        </Button>
      )}
    </Sheet>
  );
}

/** A sheet's props for the entry at `index`. One past the end of the list is a new one, which starts as `blank`. */
export function entryAt<Entry>(
  list: readonly Entry[],
  index: number,
  blank: Entry,
  onChange: (list: Entry[]) => void,
): Omit<EntryProps<Entry>, 'onClose'> {
  return {
    entry: list[index] ?? blank,
    onSave: (entry) => onChange(list.toSpliced(index, 1, entry)),
    onRemove: index < list.length ? () => onChange(list.toSpliced(index, 1)) : undefined,
  };
}
