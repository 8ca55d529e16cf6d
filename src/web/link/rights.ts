import type { Command } from '../../game/concerns.ts';
import type { About, Right, Who } from '../../game/engine/rights.ts';
import { refuseWithout } from '../../game/engine/rights.ts';

/** Each command's declared right. The build fills it in, since the commands themselves are too large a download. */
declare const COMMAND_RIGHTS: Record<Command['type'], Right>;

/** Whether to offer a command, by the same right that the game will hold it to. */
export function maySend(who: Who, type: Command['type'], about?: About): boolean {
  return refuseWithout(COMMAND_RIGHTS[type], who, about) === undefined;
}
