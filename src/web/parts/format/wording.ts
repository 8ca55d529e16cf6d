/** A format's broken rules, as sentences. */
import { count, fewOf } from '../../../common/words.ts';
import type { Breach, TypeGroup } from '../../../rules/format/check.ts';

const GROUPS: Record<TypeGroup, (found: number) => string> = {
  mechs: (found) => count(found, "'Mech"),
  vehicles: (found) => count(found, 'combat vehicle'),
  infantry: (found) => count(found, 'infantry unit'),
  protoMechs: (found) => count(found, 'ProtoMech'),
  others: (found) => `${count(found, 'unit')} of another type`,
};

/** "Kiln has", or "Kiln and Midge have". */
function subject(names: readonly string[], one: string, several: string): string {
  return `${fewOf(names)} ${names.length === 1 ? one : several}`;
}

function tooMany(what: string, { found, limit }: { found: number; limit: number }): string {
  return `There ${found === 1 ? 'is' : 'are'} ${what}, and ${limit === 0 ? 'none is allowed' : `the limit is ${limit}`}.`;
}

export function breachSentence(breach: Breach): string {
  switch (breach.rule) {
    case 'points':
      return `That is ${count(breach.found - breach.limit, 'point')} over the limit.`;
    case 'units':
      return tooMany(count(breach.found, 'unit'), breach);
    case 'mechs':
    case 'vehicles':
    case 'infantry':
    case 'protoMechs':
    case 'others':
      return tooMany(GROUPS[breach.rule](breach.found), breach);
    case 'unitsAtSkillLimits':
      return tooMany(`${count(breach.found, 'unit')} at the best or worst Skill`, breach);
    case 'perChassis':
      return tooMany(`${count(breach.found, 'unit')} of the ${breach.chassis} chassis`, breach);
    case 'strongJump':
      return `JMPS adds up to ${breach.found}, and the limit is ${breach.limit}.`;
    case 'protoMechsInFives':
      return `ProtoMechs are fielded ${breach.limit} at a time, not ${breach.found}.`;
    case 'leastUnitPoints':
      return `${subject(breach.names, 'costs', 'cost')} less than the least allowed, ${breach.limit} PV.`;
    case 'bestSkill':
      return `${subject(breach.names, 'has', 'have')} a better Skill than the best allowed, ${breach.limit}.`;
    case 'worstSkill':
      return `${subject(breach.names, 'has', 'have')} a worse Skill than the worst allowed, ${breach.limit}.`;
    case 'distinctVariants':
      return `${subject(breach.names, 'is', 'are')} taken more than once, and no variant may be.`;
    case 'bannedSpecials':
      return `${subject(breach.names, 'has', 'have')} ${breach.code}, which is not allowed.`;
  }
}
