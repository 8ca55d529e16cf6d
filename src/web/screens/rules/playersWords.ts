/** What players call things at the table, where the reference has another word. */

/** Any text that fits the pattern is also found by the words beside it. */
const PLAYERS_WORDS: readonly [inReference: RegExp, alsoCalled: string][] = [
  [/\bsight\b|^woods and smoke/i, 'line of sight LOS'],
  [/death from above/i, 'DFA'],
  [/\bshuts? down/i, 'shutdown'],
  [/\bshutdown/i, 'shut down'],
  [/\bCASEII\b/, 'CASE II 2'],
  [/\bcharge\b/i, 'charging ramming'],
  [/^standard$/i, 'punch kick'],
  [/\bphysical/i, 'melee'],
  [/target number/i, 'TN'],
  [/target number|to-hit/i, 'tohit'],
  [/\bTMM\b/, 'target movement modifier'],
  [/\boverheat/i, 'OV'],
  [/\bsprint/i, 'running'],
  [/\bstandstill|standing still|stood still/i, 'stationary stand still'],
  [/\bwoods\b/i, 'forest trees'],
  [/\bvehicle/i, 'tank'],
  [/\bVTOL/, 'helicopter'],
  [/\brear\b/i, 'back behind'],
  [/\bammo\b/i, 'ammunition explosion'],
  [/\bammunition/i, 'ammo'],
  [/\barmor/i, 'armour'],
  [/battle armor/i, 'BA elementals'],
  [/\bProtoMech/, 'proto'],
  [/'Mech/, 'BattleMech'],
  [/\bhull down/i, 'hulldown'],
  [/changing height/i, 'hill climbing elevation level'],
  [/\bcrippled/i, 'forced withdrawal retreat'],
  [/\bTF\b/, 'terrain factor'],
  [/\bCF\b/, 'construction factor'],
  [/\b0\*/, 'minimal damage'],
  [/order of play|four phases/i, 'turn sequence'],
  [/putting fires out/i, 'extinguish'],
  [/\bjamming|\bjammed/i, 'ECM'],
  [/\bnetwork/i, 'C3'],
  [/mounting|who carries/i, 'embark disembark load unload APC transport'],
  [/munitions/i, 'ammo'],
  [/cheat sheet/i, 'cheatsheet quick reference summary'],
];

export function playersWordsFor(text: string): string {
  return PLAYERS_WORDS.flatMap(([pattern, words]) => (pattern.test(text) ? words : [])).join(' ');
}
