import { useEffect, useState } from 'preact/hooks';

/** Longer than the gap in a double tap. */
const DOUBLE_TAP_MS = 600;

/** True for a moment after `meaning` appears or changes, so that a tap meant for the old button misses the new one. */
export function useHeld(meaning: string, holdMs: number = DOUBLE_TAP_MS): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    setSettled(null);
    const timer = setTimeout(() => setSettled(meaning), holdMs);
    return () => clearTimeout(timer);
  }, [meaning, holdMs]);
  return settled !== meaning;
}

/** Outlasts a double tap, and does not slow a run of rolls. */
export const ROLL_HOLD_MS = 350;
