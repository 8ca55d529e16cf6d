/**
 * Names that are written from the right, inside English sentences. Left alone, two of them swap places across a comma,
 * and one pulls the number after it to its other side. Sentences are plain strings, many from the server,
 * so they are mended here, as they are drawn.
 */
import { type ComponentChild, h, options, toChildArray, type VNode } from 'preact';

/** Hebrew, Arabic, Syriac, Thaana and N'Ko, with their marks and presentation forms. */
const LETTER = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]';
const RUN = new RegExp(`(${LETTER}(?:[\\s\\d'’"\\u200c\\u200d-]*${LETTER})*)`);

/** These hold one piece of a user's text, or cannot hold an element. */
const LEFT_ALONE = ['bdi', 'option', 'textarea', 'text', 'title'];

/** The text in pieces, of which every second one is written from the right. */
export function splitByDirection(text: string): string[] {
  return text.split(RUN);
}

function isMixed(child: ComponentChild): child is string {
  return typeof child === 'string' && RUN.test(child);
}

/** One element, so that a row or a grid still sees one item. */
function isolated(text: string): ComponentChild {
  const pieces = splitByDirection(text).map((piece, index) => (index % 2 ? h('bdi', null, piece) : piece));
  return h('span', null, ...pieces);
}

function isolateChildren({ type, props }: VNode<{ dir?: string }>): void {
  if (typeof type !== 'string' || props.dir || LEFT_ALONE.includes(type)) return;
  if (![props.children].flat().some(isMixed)) return;
  const children = toChildArray(props.children);
  props.children = children.every((child) => typeof child !== 'object')
    ? isolated(children.join(''))
    : [props.children].flat().map((child) => (isMixed(child) ? isolated(child) : child));
}

export function isolateRightToLeft(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    isolateChildren(vnode);
    next?.(vnode);
  };
}
