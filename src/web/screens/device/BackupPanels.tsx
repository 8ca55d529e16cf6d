import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { count, list } from '../../../common/words.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { FileButton } from '../../kit/buttons/FileButton.tsx';
import { Problem } from '../../kit/forms/fields.tsx';
import { confirm } from '../../kit/overlays/confirm.tsx';
import { backedUpAt } from '../../parts/StorageWarning.tsx';
import { askOnceToPersist } from '../../platform/persistence.ts';
import { saveFile } from '../../platform/share.ts';
import { type Backup, readBackup, writeBackup } from './backupFile.ts';
import { gatherBackup } from './gather.ts';
import { type Outcome, type Part, restoreBackup } from './restore.ts';

const NOUNS: Record<Part, string> = {
  games: 'game',
  seats: 'server game',
  forces: 'force',
  catalogs: 'catalog',
  scenarios: 'scenario',
  settings: 'setting',
};

/** "2 games, 1 force and 3 settings". */
function inWords(amountOf: (part: Part) => number): string {
  const parts = (Object.keys(NOUNS) as Part[]).filter((part) => amountOf(part) > 0);
  return list(parts.map((part) => count(amountOf(part), NOUNS[part])));
}

function contentsOf(backup: Backup): string {
  return inWords((part) => Object.keys(backup[part]).length);
}

function dayOf(moment: number | string): string {
  return new Date(moment).toLocaleDateString([], { dateStyle: 'medium' });
}

function Lines({ heading, lines }: { heading: string; lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div>
      <h3>{heading}</h3>
      <ul class="bullets">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function BackUpPanel(): JSX.Element {
  const [done, setDone] = useState<{ said: string; problems: string[] }>();
  const save = async (): Promise<void> => {
    const { backup, problems } = await gatherBackup();
    const contents = contentsOf(backup);
    if (!contents) return setDone({ said: 'There is nothing to back up yet.', problems });
    const name = `lancecall-backup-${backup.savedAt.slice(0, 10)}.json`;
    saveFile(name, writeBackup(backup), 'application/json');
    if (problems.length === 0) backedUpAt.set(Date.now());
    setDone({ said: `Your download, ${name}, holds ${contents}.`, problems });
  };
  return (
    <section class="panel stack">
      <h2>Back up</h2>
      <p class="hint">
        One file holds this device's games, forces, catalog, scenarios, settings and seats. Keep it to
        yourself: it has your games' secrets, and lets its reader play as you.
      </p>
      <Button kind="primary" icon="download" onClick={save}>
        Save a backup
      </Button>
      <div class="stack tight" role="status">
        <p>
          {done?.said ?? (backedUpAt.value ? `Last backup: ${dayOf(backedUpAt.value)}.` : 'No backup yet.')}
        </p>
        <Lines heading="Left out" lines={done?.problems ?? []} />
      </div>
    </section>
  );
}

function Outcomes({ outcomes }: { outcomes: readonly Outcome[] }): JSX.Element {
  const those = (wanted: 'added' | 'known'): string =>
    inWords((part) => outcomes.filter((each) => each.part === part && each.result === wanted).length);
  const [added, known] = [those('added'), those('known')];
  const beside: string[] = [];
  const refused: string[] = [];
  for (const { part, name, result } of outcomes) {
    if (result instanceof Refusal) refused.push(`The ${NOUNS[part]} ${name}: ${result.message}`);
    else if (typeof result === 'object') beside.push(`The ${NOUNS[part]} “${result.beside}”`);
  }
  return (
    <div class="stack tight" role="status">
      {added && <p>Restored {added}.</p>}
      {known && <p>Already here: {known}.</p>}
      <Lines heading="Restored beside this device's own version" lines={beside} />
      <Lines heading="Not restored" lines={refused} />
    </div>
  );
}

export function RestorePanel(): JSX.Element {
  const [state, setState] = useState<'restoring' | Refusal | Outcome[]>();
  const restore = async (file: File): Promise<void> => {
    const backup = await readBackup(file);
    if (backup instanceof Refusal) return setState(backup);
    setState(undefined);
    const question = {
      title: `Restore the backup of ${dayOf(backup.savedAt)}?`,
      detail: `It holds ${contentsOf(backup) || 'nothing'}.`,
      action: 'Restore it',
    };
    if (!(await confirm(question))) return;
    askOnceToPersist();
    setState('restoring');
    setState(await restoreBackup(backup));
  };
  return (
    <section class="panel stack">
      <h2>Restore</h2>
      <p class="hint">Adds a backup to this device. Nothing that is here is replaced or removed.</p>
      <FileButton disabled={state === 'restoring'} onFile={restore}>
        {state === 'restoring' ? 'Restoring…' : 'Open a backup'}
      </FileButton>
      <Problem text={state instanceof Refusal ? state.message : undefined} />
      {Array.isArray(state) && <Outcomes outcomes={state} />}
    </section>
  );
}
