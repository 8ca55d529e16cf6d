export { FireTurn } from './endPhase/FireTurn.tsx';
export { FieldSummary } from './FieldSummary.tsx';
export { FieldTab } from './FieldTab.tsx';
export { TvField } from './TvField.tsx';
