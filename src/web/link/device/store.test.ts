import 'fake-indexeddb/auto';
import { gameStoreSuite } from '../../../room/testing/storeSuite.ts';
import { Database } from './database.ts';
import { DeviceStore } from './store.ts';

gameStoreSuite(async () => {
  const name = crypto.randomUUID();
  return async () => new DeviceStore(new Database(name));
});
