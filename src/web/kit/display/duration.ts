/** "0:07", "12:41" or "1:02:03". */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const padded = (amount: number): string => String(amount).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  return `${lead}:${padded(seconds % 60)}`;
}

/** A moment as this device's user writes the time of day. */
export function formatTimeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });
}
