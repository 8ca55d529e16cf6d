export { CopyKeeper, CopySwitch } from './copy.tsx';
export { DeviceBanners } from './DeviceBanners.tsx';
export { MoveCard } from './MoveCard.tsx';
export { MovedNotice } from './MovedNotice.tsx';
export { CopyBanners, CopyOffer, ServerLost } from './serverLost.tsx';
