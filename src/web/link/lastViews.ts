/** The last that this device saw of its latest games, to show when it opens without a connection. */
import type { View } from '../../game/view.ts';
import type { Seating } from '../../protocol/messages.ts';
import { OWN_BUILD } from '../platform/build.ts';
import { stored } from '../platform/storage.ts';

export interface LastView {
  view: View;
  seating: Seating;
  clockOffsetMs: number;
}

const GAMES_KEPT = 3;

const kept = stored<{ code: string; build: string | undefined; last: LastView }[]>('lastViews', []);

/** A view that another build kept may have another shape, so it is never read. */
export function lastViewOf(code: string): LastView | undefined {
  return kept.value.find((entry) => entry.code === code && entry.build === OWN_BUILD)?.last;
}

export function keepLastView(code: string, last: LastView): void {
  const others = kept.value.filter((entry) => entry.code !== code && entry.build === OWN_BUILD);
  kept.set([{ code, build: OWN_BUILD, last }, ...others].slice(0, GAMES_KEPT));
}

export function forgetLastView(code: string): void {
  kept.set(kept.value.filter((entry) => entry.code !== code));
}
