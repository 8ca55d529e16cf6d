/** The page's title: what a screen reader says first, and what tabs and the history list show. */
import { computed, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

const PARTS = ['call', 'detail', 'screen', 'game'] as const;

/** A `shout` stands alone. The others are joined, most particular first. */
type Part = (typeof PARTS)[number] | 'shout';

const parts = signal<Partial<Record<Part, string>>>({});

export const title = computed(
  () => parts.value.shout ?? [...PARTS.flatMap((part) => parts.value[part] ?? []), 'Lancecall'].join(' · '),
);

/** Fills in one part of the title for as long as the component is drawn. */
export function useTitle(part: Part, text: string | undefined): void {
  useLayoutEffect(() => {
    parts.value = { ...parts.peek(), [part]: text };
    return () => {
      parts.value = { ...parts.peek(), [part]: undefined };
    };
  }, [part, text]);
}
