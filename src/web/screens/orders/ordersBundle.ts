export { Orders } from './Orders.tsx';
export { TvOrders } from './TvOrders.tsx';
