import type { JSX } from 'preact';
import { NameSheet } from '../kit/NameSheet.tsx';
import { editing } from './editor/editing.ts';
import type { SavedForce } from './savedForces.ts';

export function RenameForce({ saved, onClose }: { saved: SavedForce; onClose: () => void }): JSX.Element {
  const rename = (name: string): void => editing(saved.id)((force) => ({ ...force, name }));
  return <NameSheet title="Rename the force" name={saved.force.name} onSave={rename} onClose={onClose} />;
}
