import type { JSX } from 'preact';
import { bombOf } from '../../../../game/aerospace/runs.ts';
import { combatantOfParty, type TargetParty, unitOfParty } from '../../../../game/combat/shot.ts';
import { isFlying } from '../../../../game/units/flight.ts';
import { BOMBS, bombsFor, bombWeapon } from '../../../../rules/aerospace/bombs.ts';
import { AIR_ATTACK_NOTES } from '../../../../rules/aerospace/notes.ts';
import { ALTITUDES, ASSUMED_ALTITUDE } from '../../../../rules/unit/altitude.ts';
import { factsOf } from '../../../../rules/unit/facts.ts';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Toggle } from '../../../kit/forms/picks.tsx';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { AreaRolls } from '../area/AreaRolls.tsx';
import type { AreaDraft } from '../drafts/draft.ts';
import { bombsLeft } from '../drafts/flying.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { asSent } from '../drafts/submission.ts';
import { partyLabel } from '../parties.ts';
import { FlyerFields, type RunSetup, useRun } from './runs.tsx';

/** One bomb. Each has a roll and a scatter of its own. */
export function BombScreen({ draft }: { draft: AreaDraft<RunSetup> }): JSX.Element {
  const session = useSession();
  const view = viewWithQueuedHits(session);
  const { rules } = view.settings;
  const run = useRun(draft);
  const { attacker, attack, marked, playerId, change } = run;
  const combatant = combatantOfParty(view, attacker);
  if (!combatant || !playerId) return <Banner text="That attacker is not in the game." />;
  const facts = factsOf(combatant, rules);
  const unit = unitOfParty(view, attacker);
  const kinds = [...new Set(unit ? bombsLeft(session, unit) : bombsFor(facts, rules))].filter(
    (name) => BOMBS.rows[name].drops,
  );
  const bomb = kinds.find((name) => name === run.bomb) ?? kinds[0];
  const weapon = bomb && bombWeapon(bomb, facts.altitude);
  if (!bomb || !weapon) return <Banner text="It has no bomb aboard. Load its bombs on its card." />;
  const aimed = bombOf(view, { attacker, attack, bomb, marked });
  const isOnGround = (party: TargetParty): boolean => {
    const card = unitOfParty(view, party);
    return !card || (card !== unit && !isFlying(card));
  };
  return (
    <AreaRolls
      draft={draft}
      title={`${partyLabel(view, attacker)}: ${weapon.label}`}
      playerId={playerId}
      attacker={attacker}
      byPaper={!unit}
      weapon={weapon}
      number={aimed.allowed ? { allowed: true, ...aimed.number } : aimed}
      onOverride={(targetNumber) => change({ attack: { ...attack, overrides: { targetNumber } } })}
      offers={isOnGround}
      command={{ type: 'dropBomb', round: draft.round, attacker: asSent(attacker), attack, bomb, marked }}
    >
      <p class="hint">{AIR_ATTACK_NOTES.rows[ALTITUDES.rows[facts.altitude ?? ASSUMED_ALTITUDE].bombing]}</p>
      {kinds.length > 1 && (
        <Choice
          label="Bomb"
          hint={BOMBS.rows[bomb].text}
          options={kinds.map((value) => ({ value, label: BOMBS.rows[value].label }))}
          value={bomb}
          onChange={(name) => change({ bomb: name })}
        />
      )}
      {BOMBS.rows[bomb].guided !== undefined && (
        <Toggle
          label="A friend's TAG has marked the spot"
          on={Boolean(marked)}
          onChange={(on) => change({ marked: on })}
        />
      )}
      <FlyerFields run={run} kind="bombing" />
    </AreaRolls>
  );
}
