/** What may be shot at, in the order in which it is offered. */

import type { TargetParty } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import type { PlayerView, SideView } from '../../../../game/roster/view.ts';
import { standingUnits } from '../../../../game/units/status.ts';
import { unitLabel } from '../../../../game/units/unit.ts';
import type { View } from '../../../../game/view.ts';
import { beginsWords, wordsOf } from '../../../kit/forms/SearchField.tsx';
import { allPieces, isDestroyed } from '../../../parts/field/selectors.ts';
import { stateText } from '../../../parts/field/wording.ts';
import { paperUnitOf } from '../drafts/shots.ts';
import { ownerOf, partyKey } from '../parties.ts';

/** The `owner` of objectives and terrain. */
export const THE_FIELD = 'field';
/** The `owner` of the attacker's teammates and its own lances. */
export const OWN_SIDE = 'own';

/** Up to this many fit in one list. Beyond it, they are shown by owner and can be searched. */
export const FEW_TARGETS = 12;

export interface TargetOption {
  party: TargetParty;
  /** Whatever it can be found by. */
  words: string;
}

export interface TargetGroup {
  key: string;
  /** An enemy player's id, `THE_FIELD` or `OWN_SIDE`. */
  owner: string;
  title: string;
  side?: SideView;
  options: TargetOption[];
}

function groupsOf(view: View, side: SideView, player: PlayerView, attacker: Party): TargetGroup[] {
  const owner = side === ownerOf(view, attacker)?.side ? OWN_SIDE : player.id;
  const whose = `${side.name} ${player.name}`;
  const lances = player.force.map((lance) => ({
    key: lance.id,
    owner,
    title: `${player.name} · ${lance.name}`,
    side,
    options: standingUnits(view, [lance])
      .filter(({ id }) => id !== partyKey(attacker))
      .map((unit) => ({
        party: { unitId: unit.id },
        words: `${unitLabel(unit)} ${unit.card.name} ${lance.name} ${whose}`,
      })),
  }));
  const paper = player.onPaper > 0 ? [{ party: paperUnitOf(player.id), words: `${whose} paper` }] : [];
  return [...lances, { key: player.id, owner, title: player.name, side, options: paper }];
}

function pieceGroup(view: View, title: string, objectives: boolean): TargetGroup {
  const options = allPieces(view)
    .filter((piece) => piece.objective === objectives && !isDestroyed(piece))
    .map((piece) => ({ party: { pieceId: piece.id }, words: `${piece.label} ${stateText(piece)} ${title}` }));
  return { key: title, owner: THE_FIELD, title, options };
}

function nonEmpty(groups: readonly TargetGroup[]): TargetGroup[] {
  return groups.filter(({ options }) => options.length > 0);
}

/** Enemies, then objectives and terrain, then the attacker's own side. */
export function targetGroups(view: View, attacker: Party): TargetGroup[] {
  const units = view.sides.flatMap((side) =>
    side.players.flatMap((player) => groupsOf(view, side, player, attacker)),
  );
  return nonEmpty([
    ...units.filter(({ owner }) => owner !== OWN_SIDE),
    pieceGroup(view, 'Objectives', true),
    pieceGroup(view, 'Terrain', false),
    ...units.filter(({ owner }) => owner === OWN_SIDE),
  ]);
}

/** Each word of `query` must begin a word of a target. */
export function searchTargets(groups: readonly TargetGroup[], query: string): TargetGroup[] {
  const sought = wordsOf(query);
  const matches = ({ words }: TargetOption): boolean => beginsWords(sought, wordsOf(words));
  return nonEmpty(groups.map((group) => ({ ...group, options: group.options.filter(matches) })));
}

/** The group that offers this target, while it is still an enemy or a piece on the table. */
export function groupOffering(groups: readonly TargetGroup[], target: TargetParty): TargetGroup | undefined {
  const key = partyKey(target);
  return groups.find(
    ({ owner, options }) => owner !== OWN_SIDE && options.some(({ party }) => partyKey(party) === key),
  );
}
