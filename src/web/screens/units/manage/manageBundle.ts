export { BringScreen } from './BringScreen.tsx';
export { ForceSheet } from './ForceSheet.tsx';
export { LanceSheet } from './LanceSheet.tsx';
export { UnitMenu } from './UnitMenu.tsx';
