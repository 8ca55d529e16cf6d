/** A force inside a link. */

import { type LinkKind, unpack } from '../common/packing.ts';
import { Refusal } from '../common/refusal.ts';
import { type Force, unitsOf } from './force.ts';
import { FORCE_LIMITS } from './limits.ts';
import { badFile } from './refusal.ts';
import { readSavedForce } from './saved.ts';

/** It carries what `writeForceJson` writes. */
export const FORCE_LINK: LinkKind = {
  noun: 'force',
  path: '/forces/shared',
  dictionary: [
    '"AMS","AM","CAR4","MEC","SRCH","TUR(","ECM","PRB","RCN","TAG","MEL","OMNI","ENE","REAR","FLK","AC","SRM","LRM1/1/1","IF1"',
    '"Scout","Striker","Skirmisher","Sniper","Missile Boat","Juggernaut","Ambusher","type":"CV","type":"BA",',
    '"nickname":"","pilot":"","pilotAbilities":["],"commander":true}],"formation":" Lance","kind":"star"},{"name":"Lance 2",',
    '{"format":"lancecall-force","version":1,"name":"My force","lances":[{"name":"Lance 1","units":[',
    '{"card":{"name":"","type":"BM","size":2,"move":"10\\"j","damage":"3/3/0*","overheat":0,"armor":5,"structure":4,',
    '"specials":["CASE"],"skill":4,"basePoints":30,"role":"Brawler","year":3025},',
    '"condition":{"lostArmor":0,"lostStructure":0,"heat":0,"effects":[]}},{"card":{"name":"',
  ].join(''),
};

const TOO_LARGE = badFile('tooLarge', 'This link holds more units or lances than a force may have.');

export function readForceLink(packed: string): Force | Refusal {
  const text = unpack(packed, FORCE_LINK);
  const force = text instanceof Refusal ? text : readSavedForce(text, 'The force in this link is damaged.');
  if (force instanceof Refusal) return force;
  return Math.max(unitsOf(force).length, force.lances.length) > FORCE_LIMITS.savedUnits ? TOO_LARGE : force;
}
