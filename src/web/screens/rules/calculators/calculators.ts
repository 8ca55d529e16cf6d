/** `segment` is a calculator's part of the path. */
export const CALCULATORS = [
  { segment: 'to-hit', title: 'To-hit', hint: 'What do I need?' },
  { segment: 'physical', title: 'Physical attack', hint: 'Number and damage' },
  { segment: 'critical', title: 'Critical hit', hint: 'And motive damage' },
  { segment: 'move-cost', title: 'Move cost', hint: 'Through terrain' },
  { segment: 'artillery-shot', title: 'Artillery', hint: 'Number and scatter' },
  { segment: 'air-attack', title: 'Aerospace', hint: 'From and at the air' },
] as const;

export type CalculatorSegment = (typeof CALCULATORS)[number]['segment'];
