import './units.css';

export { SidePoints } from '../../parts/format/SidePoints.tsx';
export { ArtilleryPanel, ShellsDue } from '../combat/artillery/ArtilleryPanel.tsx';
export { CombatPanel } from '../combat/CombatPanel.tsx';
export { unfinishedHits } from '../combat/drafts/owed.ts';
export { Unfinished } from '../combat/drafts/Unfinished.tsx';
export { PaperNotices } from '../combat/notices/PaperNotices.tsx';
export { controlRollsOwed } from './abilities/Descents.tsx';
export { enginesOwed } from './abilities/EndChoices.tsx';
export { AfterPhase, BeforePhase } from './abilities/PhaseNotes.tsx';
export { CardsToGive } from './CardsToGive.tsx';
export { MovePanel } from './move/MovePanel.tsx';
export { Opponents } from './Opponents.tsx';
export { RoundChanges } from './RoundChanges.tsx';
export { UnitsTab } from './UnitsTab.tsx';
export { UpToDate } from './UpToDate.tsx';
