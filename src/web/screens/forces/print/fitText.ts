/** The smallest is still about 5 points, which a home printer draws clearly. */
const SCALES = [1, 0.92, 0.85, 0.78, 0.71, 0.65];

function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
}

/**
 * Lowers `--fit` on each `[data-fit]` box until its text fits, and marks those that still overflow with `data-fit="cut"`.
 * All the boxes are measured between changes, so the page is laid out only once for each scale.
 */
export function fitText(root: HTMLElement): void {
  let boxes = [...root.querySelectorAll<HTMLElement>('[data-fit]')];
  for (const box of boxes) box.dataset.fit = '';
  for (const scale of SCALES) {
    for (const box of boxes) box.style.setProperty('--fit', String(scale));
    boxes = boxes.filter(overflows);
  }
  for (const box of boxes) box.dataset.fit = 'cut';
}
