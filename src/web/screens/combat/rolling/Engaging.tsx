/** The Control Rolls that come before an air-to-air attack, and Ride the Wash in place of one. */

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { positionOf } from '../../../../game/combat/positions.ts';
import { type Aimed, isPieceParty, type Shot } from '../../../../game/combat/shot.ts';
import type { Party } from '../../../../game/damage/party.ts';
import { ownRerolls } from '../../../../game/pilots/uses.ts';
import {
  controlNumber,
  describeDescent,
  POSITION_TEXTS,
  resolveDescent,
  resolveEngagement,
} from '../../../../rules/aerospace/control.ts';
import { AIR_ATTACK_NOTES } from '../../../../rules/aerospace/notes.ts';
import { POSITIONS, type Position } from '../../../../rules/attack/air.ts';
import { type Engagement, engage } from '../../../../rules/attack/attack.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { type Combatant, isInFlight } from '../../../../rules/unit/facts.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Scale } from '../../../kit/forms/picks.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { toast } from '../../../kit/overlays/toast.tsx';
import { useSession } from '../../../link/context.ts';
import { ControlRolls, type KeptControl } from '../../../parts/dice/ControlRolls.tsx';
import { WorkingDisplay } from '../../../parts/dice/WorkingDisplay.tsx';
import { navigate } from '../../../platform/router.ts';
import { type AttackDraft, dropDraft, keepDraft } from '../drafts/draft.ts';
import { asSent } from '../drafts/submission.ts';
import { partyLabel } from '../parties.ts';

/** An attack between two aerospace units in flight. */
export interface Duel {
  parties: { attacker: Party; target: Party };
  attacker: Combatant;
  target: Combatant;
  engagement: Engagement;
}

export function duelOf(
  shot: Shot,
  { attacker, target, attack }: Aimed,
  rules: RuleSwitches,
): Duel | undefined {
  if (isPieceParty(shot.target) || 'cf' in target) return undefined;
  const engagement = engage(attacker, target, attack, rules);
  if (engagement.air !== 'airToAir' || !isInFlight(engagement.target)) return undefined;
  return {
    parties: { attacker: asSent(shot.attacker), target: asSent(shot.target) },
    attacker,
    target,
    engagement,
  };
}

interface DuelProps {
  draft: AttackDraft;
  duel: Duel;
}

function usePositioning(draft: AttackDraft): (position: Position | undefined) => void {
  const session = useSession();
  return (position) =>
    keepDraft(session, { ...draft, attack: { ...draft.attack, position }, control: undefined });
}

function useControlEntry(draft: AttackDraft): KeptControl {
  const session = useSession();
  return { value: draft.control, onChange: (control) => keepDraft(session, { ...draft, control }) };
}

/** In place of the roll to hit, until both have rolled. */
export function EngagementDock({ draft, duel: { parties, attacker, target } }: DuelProps): JSX.Element {
  const session = useSession();
  const { view } = session;
  const setPosition = usePositioning(draft);
  const entry = useControlEntry(draft);
  return (
    <div class="attack-dock stack tight">
      <ControlRolls
        {...entry}
        resolve={(dice) => resolveEngagement(attacker, target, view.settings.rules, dice)}
        rerolls={{ attacker: ownRerolls(view, parties.attacker), target: ownRerolls(view, parties.target) }}
        titleOf={(end) => `Control Roll: ${partyLabel(view, parties[end])}`}
        onDone={({ outcome, ...dice }) => {
          void session.send({ type: 'engage', round: view.round, ...parties, ...dice });
          setPosition(outcome);
        }}
      />
    </div>
  );
}

function WashSheet({ draft, duel, onClose }: DuelProps & { onClose: () => void }): JSX.Element {
  const session = useSession();
  const { view } = session;
  const { parties, target, engagement } = duel;
  const victim = partyLabel(view, parties.target);
  const entry = useControlEntry(draft);
  return (
    <Sheet title="Ride the Wash" onClose={onClose}>
      <p>
        In place of this attack, <bdi>{victim}</bdi> makes a Control Roll. If it fails, it drops two
        altitudes.
      </p>
      <WorkingDisplay small label="Control Roll" value={controlNumber(engagement.target, 'wash')} />
      <ControlRolls
        {...entry}
        resolve={(dice) => resolveDescent(target, 'wash', view.settings.rules, dice)}
        rerolls={{ target: ownRerolls(view, parties.target) }}
        onDone={({ outcome, ...dice }) => {
          void session.send({ type: 'rideTheWash', round: view.round, ...parties, ...dice });
          toast(`${victim} ${describeDescent(outcome)}.`);
          dropDraft(session, draft.id);
          navigate(session.path(), { replace: true });
        }}
      />
    </Sheet>
  );
}

/** Where the two stand. Until the game knows, the table may say so without entering the dice. */
export function PositionField(props: DuelProps): JSX.Element {
  const { view } = useSession();
  const { parties, engagement } = props.duel;
  const { attack, attackerPilot, band } = engagement;
  const { position } = attack;
  const setPosition = usePositioning(props.draft);
  const mayWash = position === 'tailing' && band === 'short' && !!attackerPilot.with('forcesControlRoll');
  const settled = positionOf(view, parties.attacker, parties.target);
  const [washing, setWashing] = useState(mayWash && props.draft.control !== undefined);
  // Once the game has the rolls, from whichever phone, the draft forgets its own. An Undo then asks for them again.
  useLayoutEffect(() => {
    const { attack: own, control } = props.draft;
    if (settled && (own.position || (control && !washing))) setPosition(undefined);
  }, [settled]);
  return (
    <>
      {!settled && (
        <Scale<Position | undefined>
          label="Already rolled"
          values={position ? [...POSITIONS, undefined] : POSITIONS}
          format={(each) => (each ? POSITION_TEXTS[each].label : 'Roll instead')}
          value={position}
          onChange={setPosition}
        />
      )}
      <p class="hint" role="status">
        {position ? POSITION_TEXTS[position].text : AIR_ATTACK_NOTES.rows.answer}
      </p>
      {mayWash && <Button onClick={() => setWashing(true)}>Ride the Wash instead</Button>}
      {mayWash && washing && <WashSheet {...props} onClose={() => setWashing(false)} />}
    </>
  );
}
