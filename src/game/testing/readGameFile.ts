import { atOnce } from '../../common/steps.ts';
import { checkGameFile } from '../storage/gameFile.ts';

/** `checkGameFile` in one go. */
export function readGameFile(...given: Parameters<typeof checkGameFile>) {
  return atOnce(checkGameFile(...given));
}
