/** A broadcast and nothing else. */
import { relay } from './relay.ts';

relay((_game, _text, done) => done());
