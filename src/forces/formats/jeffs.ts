/** Jeff's BattleTech Tools: a group, a full backup, and the groups that other tools write for it. */

import type { Refusal } from '../../common/refusal.ts';
import { quoted } from '../../common/text.ts';
import type { Effect } from '../../rules/card/condition.ts';
import type { ConditionText } from '../check/condition.ts';
import { damageValue, fullName, joinArcs, NO_DAMAGE, RANGES } from '../check/parts.ts';
import { isNothing, type Note } from '../check/reading.ts';
import type { Draft, Entry } from '../draft.ts';
import { isObject, isTrue, type Json, listOf, objectOf, textOf, textsOf } from '../input/json.ts';
import { badFile } from '../refusal.ts';
import { jeffsAbilities } from './jeffsAbilities.ts';
import { masterUnitEntry } from './masterUnitList.ts';

const KEYS = {
  type: 'type',
  size: 'size',
  overheat: 'overheat',
  armor: 'armor',
  structure: 'structure',
  specials: 'abilities',
  basePoints: 'basePoints',
  role: 'role',
  year: 'dateIntroduced',
  nickname: 'customName',
};

/** The file has counts but no order, so hits are taken in this one. */
const HITS: [effect: Effect, marked: string, pending: string][] = [
  ['engine', 'engineHits', 'roundEngineHits'],
  ['fireControl', 'fireControlHits', 'roundFireControlHits'],
  ['mp', 'mpControlHits', 'roundMpControlHits'],
  ['weapon', 'weaponHits', 'roundWeaponHits'],
  ['motiveMinor', 'vehicleMotive910', 'roundVehicleMotive910'],
  ['motiveMajor', 'vehicleMotive11', 'roundVehicleMotive11'],
  ['motiveImmobile', 'vehicleMotive12', 'roundVehicleMotive12'],
];

const CLASSIC = badFile(
  'classic',
  "This is a Classic BattleTech file with no Alpha Strike cards, so export an Alpha Strike group from Jeff's favourites instead.",
);

function pips(value: unknown): boolean[] {
  return (Array.isArray(value) ? value : [value]).map(isTrue);
}

/** A pending pip flips the marked one at the End Phase. */
function countPips(marked: unknown, pending: unknown): number {
  const [now, flips] = [pips(marked), pips(pending)];
  return (now.length > flips.length ? now : flips).filter((_, at) => !now[at] !== !flips[at]).length;
}

/** The End Phase copies `roundHeat` over the heat, 0 included. Other tools leave it out. */
function heatOf({ roundHeat, currentHeat }: Json): string {
  return textOf(roundHeat) || textOf(currentHeat);
}

function conditionOf(member: Json): ConditionText {
  return {
    lostArmor: String(countPips(member.currentArmor, member.roundArmor)),
    lostStructure: String(countPips(member.currentStructure, member.roundStructure)),
    heat: heatOf(member),
    hits: HITS.map(([effect, marked, pending]) =>
      `${effect},`.repeat(countPips(member[marked], member[pending])),
    ).join(''),
  };
}

function hasPending(member: Json): boolean {
  const keys = ['roundArmor', 'roundStructure', ...HITS.map(([, , pending]) => pending)];
  return (
    keys.some((key) => pips(member[key]).includes(true)) ||
    Number(heatOf(member)) !== Number(textOf(member.currentHeat))
  );
}

/** Jeff's parts the digits from the rest, so `0.2k` is stored as 2 with the type `.k`. */
function moveValue({ move, type }: Json): string {
  const suffix = textOf(type).trim();
  return suffix.startsWith('.') ? `0.${textOf(move)}${suffix.slice(1)}` : textOf(move) + suffix;
}

/** Jeff's stores `8"j` as two entries of 8, ground and jump. */
function moveOf(value: unknown): string {
  if (!Array.isArray(value)) return textOf(value);
  const values = value.map(objectOf).map(moveValue);
  return values.filter((each, at) => at > 0 || values[1] !== `${each}j`).join('/');
}

/** Terminal leaves out the ranges at which a unit deals nothing. */
function damageOf(value: unknown, note: Note): string {
  if (!isObject(value)) return textOf(value, '/');
  return RANGES.map((range) =>
    damageValue(textOf(value[range]) || '0', isTrue(value[`${range}Minimal`]), note),
  ).join('/');
}

/** One arc in the newer fork: a list of four values for each kind of weapon, and its specials under `spe`. */
function arcParts(arc: unknown): string[] {
  const { std, spe, ...others } = objectOf(arc);
  const weapons = Object.entries({ std, ...others }).map(([key, values]) => {
    const damage = Array.isArray(values) ? values.map((value) => textOf(value).trim()) : [textOf(values)];
    if (damage.every(isNothing)) return '';
    return (key === 'std' ? '' : key.toUpperCase()) + damage.map((value) => value || '-').join('/');
  });
  return [...weapons, textOf(spe, ', ')];
}

function arcsOf(value: unknown, note: Note): string {
  const unread = new Map(Object.entries(objectOf(value)));
  const arcs = joinArcs((side) => {
    const arc = unread.get(side.toLowerCase());
    unread.delete(side.toLowerCase());
    return arcParts(arc);
  });
  for (const [side, arc] of unread)
    if (arcParts(arc).some(Boolean)) note(`The arc ${quoted(side)} was not read.`);
  return arcs;
}

function memberEntry(value: unknown, where: string): Entry {
  const member = objectOf(value);
  const pilot = objectOf(member.pilot);
  const [skill, gunnery] = [textOf(member.currentSkill), textOf(pilot.gunnery)];
  const move = moveOf(member.move);
  const jump = Number(textOf(member.jumpMove));
  const notes = [
    move === '' && 'Move is missing, so it was read as 0.',
    jump > 0 && !/j/i.test(move) && `It has a jump of ${jump} that is not in its Move, so it cannot jump.`,
    skill &&
      gunnery &&
      skill !== gunnery &&
      `Skill is ${quoted(skill)} but the pilot's gunnery is ${quoted(gunnery)}, which is used, as Jeff's does.`,
    hasPending(member) && 'Damage or heat that was waiting for the End Phase has been applied.',
  ].filter((note): note is string => Boolean(note));
  const note: Note = (sentence) => notes.push(sentence);
  const arcs = arcsOf(member.arcs, note);
  const text = {
    ...textsOf(member, KEYS),
    ...conditionOf(member),
    name: textOf(member.name) || fullName(textOf(member.class), textOf(member.variant)),
    move: move || '0',
    damage: damageOf(member.damage, note) || (arcs && NO_DAMAGE),
    arcs,
    // An older version of Terminal misspells it.
    threshold: textOf(member.threshold ?? member.threshhold),
    skill: gunnery || skill,
    pilot: textOf(pilot.name),
    pilotAbilities: jeffsAbilities(pilot.alphaStrikeAbilities),
  };
  return { where, text, notes };
}

function* groupItems(groups: unknown[]): Generator<Entry | string> {
  for (const [number, source] of groups.entries()) {
    const { name, members, units, formationBonus, groupLabel } = objectOf(source);
    const group = { name: textOf(name), formation: textOf(formationBonus), kind: textOf(groupLabel) };
    const label = group.name ? quoted(group.name) : `group ${number + 1}`;
    let count = 0;
    const next = (): string => `Unit ${++count}${groups.length > 1 ? ` of ${label}` : ''}`;
    for (const member of listOf(members)) yield { ...memberEntry(member, next()), group };
    for (const unit of listOf(units)) yield { ...masterUnitEntry(unit, next()), group };
    if (count === 0) yield `There are no units in ${label}.`;
  }
}

function* backupItems(current: unknown[], favourites: unknown[]): Generator<Entry | string> {
  if (current.length > 0 && favourites.length > 0) {
    yield 'The backup holds a current force and favourite groups. The favourites come last: remove any that you are not playing.';
  }
  yield* groupItems([...current, ...favourites]);
}

function isGroup(value: unknown): boolean {
  const { members, units, groupLabel } = objectOf(value);
  return Array.isArray(members) || (Array.isArray(units) && groupLabel !== undefined);
}

/** A Classic 'Mech is a design, with equipment and armor by location. */
function isClassic(value: unknown): boolean {
  const unit = objectOf(value);
  return (
    !('basePoints' in unit) &&
    ['armor_allocation', 'equipment', 'walkSpeed', 'mechType'].some((key) => key in unit)
  );
}

function readBackup(backup: Json): Draft | Refusal {
  const current = listOf(objectOf(backup.currentASForce).groups);
  const favourites = listOf(backup.favoriteASGroups);
  const hasClassic = listOf(backup.battleMechSaves).length + listOf(backup.favoriteCBTGroups).length > 0;
  if (current.length + favourites.length === 0 && hasClassic) return CLASSIC;
  return { format: 'jeffsBackup', items: backupItems(current, favourites) };
}

export function readJeffs(json: unknown, fileName: string): Draft | Refusal | null {
  const file = objectOf(json);
  if ('favoriteASGroups' in file || 'currentASForce' in file) return readBackup(file);
  const groups = [json, file.groups].find(Array.isArray) ?? [json];
  const members = groups.flatMap((group) => listOf(objectOf(group).members));
  const isClassicName = /cbt-group-favorite-export|battlmech-exports/.test(fileName);
  const hasCards = members.some((member) => 'basePoints' in objectOf(member));
  if (!hasCards && (isClassicName || groups.some(isClassic) || members.some(isClassic))) return CLASSIC;
  return groups.some(isGroup)
    ? { format: 'jeffsGroup', name: textOf(file.name), items: groupItems(groups) }
    : null;
}
