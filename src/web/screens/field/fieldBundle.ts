export { EndQuestions } from '../scenario/play/EndQuestions.tsx';
export { GameBriefing } from '../scenario/play/GameBriefing.tsx';
export { FireTurn } from './endPhase/FireTurn.tsx';
export { FieldSummary } from './FieldSummary.tsx';
export { FieldTab } from './FieldTab.tsx';
export { TvField } from './TvField.tsx';
