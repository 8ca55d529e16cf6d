export { CardsDeclared, SupportNews, SupportPanel } from './SupportPanel.tsx';
export { SupportScreen } from './SupportScreen.tsx';
