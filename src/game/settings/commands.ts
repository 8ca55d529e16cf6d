import { z } from 'zod';
import { malformed } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { count, list } from '../../common/words.ts';
import { formatName } from '../../rules/format/format.ts';
import { presetOf, type RuleSwitches, SWITCH_NAMES, switchValue } from '../../rules/switches.ts';
import { PRESET_LABELS, SWITCH_TABLE } from '../../rules/switchTable.ts';
import { command } from '../engine/command.ts';
import { SUBJECT } from '../engine/event.ts';
import { recounting } from '../units/counts.ts';
import { reminderMinutes, settingsChange } from './schemas.ts';
import type { Settings } from './settings.ts';

function rulesClause(rules: RuleSwitches, { before }: Context): string {
  const changed = SWITCH_NAMES.filter((name) => rules[name] !== before.rules[name]);
  const preset = presetOf(rules);
  if (preset && changed.length > 1) return `the rules preset is "${PRESET_LABELS[preset]}"`;
  const clauses = changed.map((name) => {
    const { label, options }: { label: string; options: Record<string, string> } = SWITCH_TABLE[name];
    return `${label} is "${options[switchValue(rules, name)]}"`;
  });
  return list(clauses) || 'the rules stay as they were';
}

const DAY_MINUTES = 24 * 60;

/** "22:30" on the sender's clock. Only the phones know the table's time zone. */
function hourOf(at: number, utcOffsetMinutes: number | undefined): string {
  const minutes = (Math.floor(at / 60_000) + (utcOffsetMinutes ?? 0)) % DAY_MINUTES;
  const hour = new Date(minutes * 60_000).toISOString().slice(11, 16);
  return utcOffsetMinutes === undefined ? `${hour} UTC` : hour;
}

interface Context {
  before: Settings;
  utcOffsetMinutes: number | undefined;
}

const CLAUSES: { [Key in keyof Settings]: (value: Settings[Key], context: Context) => string } = {
  name: (name) => `the game is called ${name}`,
  moveBy: (moveBy) => (moveBy === 'lance' ? 'moves are by lance' : 'moves are by single unit'),
  frontLoaded: (on) => (on ? 'extra moves come early' : 'extra moves come late'),
  simultaneousCombat: (on) => (on ? 'every side attacks at once' : 'sides attack in turn'),
  roundLimit: (limit) =>
    limit === null ? 'there is no round limit' : `the game lasts ${count(limit, 'round')}`,
  closingAt: (at, { utcOffsetMinutes }) =>
    at === null ? 'there is no closing time' : `closing time is ${hourOf(at, utcOffsetMinutes)}`,
  turnLimitMinutes: (limit) =>
    limit === null ? 'turns have no time limit' : `a turn should take at most ${limit} min`,
  rules: rulesClause,
  fire: (on) => `fire and smoke are ${on ? 'on' : 'off'}`,
  shiftingWind: (on) => (on ? 'the wind is rolled every round' : 'the wind is steady'),
  initiativeBonuses: (on) => `MHQ and RCN ${on ? 'add' : 'add nothing'} to Initiative`,
  pilotAbilities: (on) => `pilot abilities are ${on ? 'on' : 'off'}`,
  formations: (on) => `formation bonuses are ${on ? 'on' : 'off'}`,
  deployment: (on) =>
    on === null
      ? 'the scenario says whether there is a deployment'
      : `the battle opens ${on ? 'with' : 'without'} a deployment`,
  forcedWithdrawal: (on) => `forced withdrawal is ${on ? 'on' : 'off'}`,
  format: (format) => (format ? `the format is "${formatName(format)}"` : 'there is no format'),
};

function clause<Key extends keyof Settings>(key: Key, settings: Settings, context: Context): string {
  return CLAUSES[key](settings[key], context);
}

const settingsSent = {
  ...settingsChange.shape,
  utcOffsetMinutes: whole(-DAY_MINUTES, DAY_MINUTES).optional(),
};

export const settingsCommands = {
  setSettings: command('editor', settingsSent, (play, sent) => {
    const keys = (Object.keys(CLAUSES) as (keyof Settings)[]).filter((key) => sent[key] !== undefined);
    if (keys.length === 0) return malformed('Name at least one setting to change.');
    const change = (): void =>
      play.emit({ type: 'settingsChanged', change: Object.fromEntries(keys.map((key) => [key, sent[key]])) });
    // An ability can keep a unit moving that heat or a hit would have stopped.
    if ((sent.moveBy ?? sent.pilotAbilities ?? sent.formations) === undefined) change();
    else {
      play.read(SUBJECT.anyRoster);
      const refusal = recounting(play, change);
      if (refusal) return refusal;
    }
    const context = { before: play.game.battle.settings, utcOffsetMinutes: sent.utcOffsetMinutes };
    return `From now on ${list(keys.map((key) => clause(key, play.battle.settings, context)))}`;
  }),

  setReminders: command('editor', { minutes: reminderMinutes }, (play, { minutes }) => {
    play.emit({ type: 'remindersSet', minutes });
    if (minutes.length === 0) return 'Turn reminders were switched off';
    return `Turn reminders now come after ${list(minutes.map(String))} min`;
  }),

  setAccess: command(
    'host',
    { hostOnly: z.boolean().optional(), closed: z.boolean().optional() },
    (play, { hostOnly, closed }) => {
      const clauses: string[] = [];
      if (hostOnly !== undefined) clauses.push(hostOnly ? 'only the host edits' : 'every player may edit');
      if (closed !== undefined) clauses.push(`the table is ${closed ? 'closed' : 'open'} to newcomers`);
      if (clauses.length === 0) return malformed('Name at least one setting to change.');
      const { access } = play.game;
      play.emit({
        type: 'accessSet',
        access: { hostOnly: hostOnly ?? access.hostOnly, closed: closed ?? access.closed },
      });
      return `From now on ${list(clauses)}`;
    },
    { permanent: true, afterEnd: true },
  ),
};
