import './units.css';

export { CombatPanel } from '../combat/CombatPanel.tsx';
export { Notices } from '../combat/Notices.tsx';
export { MovePanel } from './move/MovePanel.tsx';
export { PiecePicker } from './PiecePicker.tsx';
export { RoundChanges } from './RoundChanges.tsx';
export { UnitsTab } from './UnitsTab.tsx';
