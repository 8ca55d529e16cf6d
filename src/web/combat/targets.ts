/** What may be shot at, in the order in which it is offered. */

import type { Party, TargetParty } from '../../game/combat/shot.ts';
import { standing } from '../../game/units/ability.ts';
import { unitLabel } from '../../game/units/unit.ts';
import type { PlayerView, SideView, View } from '../../game/view.ts';
import { allPieces, isDestroyed } from '../field/selectors.ts';
import { stateText } from '../field/wording.ts';
import { beginsWords, wordsOf } from '../kit/search.ts';
import { ownerOf, partyKey } from './parties.ts';
import { paperUnitOf } from './shots.ts';

export interface TargetOption {
  party: TargetParty;
  /** Whatever it can be found by. */
  words: string;
}

export interface TargetGroup {
  key: string;
  title: string;
  side?: SideView;
  options: TargetOption[];
}

function groupsOf(view: View, side: SideView, player: PlayerView, attacker: Party): TargetGroup[] {
  const owner = `${side.name} ${player.name}`;
  const lances = player.force.map((lance) => ({
    key: lance.id,
    title: `${player.name} · ${lance.name}`,
    side,
    options: standing(view, [lance])
      .filter(({ id }) => id !== partyKey(attacker))
      .map((unit) => ({
        party: { unitId: unit.id },
        words: `${unitLabel(unit)} ${unit.card.name} ${lance.name} ${owner}`,
      })),
  }));
  const paper = player.onPaper > 0 ? [{ party: paperUnitOf(player.id), words: `${owner} paper` }] : [];
  return [...lances, { key: player.id, title: player.name, side, options: paper }];
}

function pieceGroup(view: View, title: string, objectives: boolean): TargetGroup {
  const options = allPieces(view)
    .filter((piece) => piece.objective === objectives && !isDestroyed(piece))
    .map((piece) => ({ party: { pieceId: piece.id }, words: `${piece.label} ${stateText(piece)} ${title}` }));
  return { key: title, title, options };
}

/** Recent targets, then enemies, objectives and terrain, then the attacker's own side. Each word of `query` must begin a word of a target. */
export function targetGroups(
  view: View,
  attacker: Party,
  recentKeys: readonly string[],
  query: string,
): TargetGroup[] {
  const own = ownerOf(view, attacker)?.side;
  const groupsFor = (sides: readonly SideView[]): TargetGroup[] =>
    sides.flatMap((side) => side.players.flatMap((player) => groupsOf(view, side, player, attacker)));
  const groups = [
    ...groupsFor(view.sides.filter((side) => side !== own)),
    pieceGroup(view, 'Objectives', true),
    pieceGroup(view, 'Terrain', false),
    ...groupsFor(own ? [own] : []),
  ];
  const enemies = groups.flatMap(({ side, options }) => (side === own ? [] : options));
  const recent = recentKeys.flatMap((key) => enemies.find(({ party }) => partyKey(party) === key) ?? []);
  const sought = wordsOf(query);
  const matches = ({ words }: TargetOption): boolean => beginsWords(sought, wordsOf(words));
  const shown =
    sought.length > 0
      ? groups.map((group) => ({ ...group, options: group.options.filter(matches) }))
      : [{ key: 'recent', title: 'Recent targets', options: recent }, ...groups];
  return shown.filter(({ options }) => options.length > 0);
}
