/** What the screens for a strafe and for a bomb share. */

import type { JSX } from 'preact';
import { combatantOfParty, unitOfParty } from '../../../../game/combat/shot.ts';
import { fliesAnotherAttack } from '../../../../game/combat/shotsMade.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { playsAbilities } from '../../../../game/settings/settings.ts';
import type { BombName } from '../../../../rules/aerospace/bombs.ts';
import type { AirRun } from '../../../../rules/attack/air.ts';
import { type Attack, attackWarnings } from '../../../../rules/attack/attack.ts';
import { factsOf, isInFlight } from '../../../../rules/unit/facts.ts';
import { Banner } from '../../../kit/layout/Banner.tsx';
import { useSession } from '../../../link/context.ts';
import { AttackerDetails, AttackerFields } from '../../../parts/attack/AttackerFields.tsx';
import { PilotKeys } from '../../../parts/attack/PilotFields.tsx';
import { RangeField } from '../../../parts/attack/SituationFields.tsx';
import { type AreaDraft, keepDraft } from '../drafts/draft.ts';
import { viewWithQueuedHits } from '../drafts/queued.ts';
import { ownerOf } from '../parties.ts';
import { NameField, paperOf } from '../rolling/ShotFields.tsx';

export interface RunSetup {
  /** A paper unit. A card is the draft's subject. */
  attacker?: Party;
  attack?: Attack;
  bomb?: BombName;
  marked?: boolean;
}

export interface Run extends RunSetup {
  attacker: Party;
  attack: Attack;
  playerId: string;
  change: (changed: RunSetup) => void;
}

export function useRun(draft: AreaDraft<RunSetup>): Run {
  const session = useSession();
  const { view } = session;
  const { subjectId, setup = {} } = draft;
  const subject: Party = Object.hasOwn(view.units, subjectId)
    ? { unitId: subjectId }
    : { playerId: subjectId, paper: { type: 'AF', altitude: 'low' } };
  const { attacker = subject, attack = {} } = setup;
  return {
    ...setup,
    attacker,
    attack,
    playerId: ownerOf(view, attacker)?.player.id ?? '',
    change: (changed) => keepDraft(session, { ...draft, setup: { ...setup, ...changed } }),
  };
}

/** What the cards cannot say of the attacker: all of a paper unit, and a VTOL's height. */
export function FlyerFields({
  run: { attacker, attack, change },
  kind,
}: {
  run: Run;
  kind: AirRun;
}): JSX.Element {
  const view = viewWithQueuedHits(useSession());
  const party = { value: attacker, onChange: (value: Party) => change({ attacker: value }) };
  const paper = paperOf(party);
  const unit = unitOfParty(view, attacker);
  const combatant = combatantOfParty(view, attacker);
  const attackerHasAttacked =
    unit && Boolean(unit.combat?.attacks) && !fliesAnotherAttack(view, unit, attack, kind);
  return (
    <>
      {attackWarnings('weapon', { attackerHasAttacked }).map((warning) => (
        <Banner key={warning} bad text={warning} />
      ))}
      {combatant && !isInFlight(factsOf(combatant, view.settings.rules)) && (
        <RangeField label="Its height" value={attack} onChange={(value) => change({ attack: value })} />
      )}
      {paper && <AttackerFields {...paper} />}
      {paper && playsAbilities(view.settings) && (
        <PilotKeys label="Pilot" offered={['Golden Goose', 'Lucky 1']} {...paper} />
      )}
      {paper && <AttackerDetails {...paper} />}
      <NameField label="Attacker's name" {...party} />
    </>
  );
}
