/** What must be asked before a screen or a dialog is left. */

export interface Guard {
  /** The dialog that it lies in, or null on the screen itself. */
  dialog: HTMLDialogElement | null;
  /** Resolves to whether to leave all the same. */
  ask(): Promise<boolean>;
}

const guards = new Set<Guard>();

function askBeforeUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Returns the way to take it away. It is listened for only meanwhile, since a listener keeps a page out of the Back cache. */
export function addGuard(guard: Guard): () => void {
  guards.add(guard);
  addEventListener('beforeunload', askBeforeUnload);
  return () => {
    guards.delete(guard);
    if (guards.size === 0) removeEventListener('beforeunload', askBeforeUnload);
  };
}

export function isGuarded(dialog: Guard['dialog']): boolean {
  return [...guards].some((guard) => guard.dialog === dialog);
}

/** Leaves that dialog, or the screen: at once if nothing guards it, and otherwise once the person has agreed. */
export function leave(dialog: Guard['dialog'], go: () => void): void {
  const guard = [...guards].find((each) => each.dialog === dialog);
  if (guard) void guard.ask().then((yes) => yes && go());
  else go();
}
