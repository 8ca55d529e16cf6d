export { DeviceBanners } from './DeviceBanners.tsx';
export { MoveCard } from './MoveCard.tsx';
export { MovedNotice } from './MovedNotice.tsx';
