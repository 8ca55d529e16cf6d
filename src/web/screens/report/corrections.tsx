/** What the table can still change about a game that is over. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../common/words.ts';
import type { HighlightKind } from '../../../game/ending/events.ts';
import { findSide } from '../../../game/engine/lookup.ts';
import type { Ending } from '../../../game/report/report.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { NameSheet } from '../../parts/roster/NameSheet.tsx';
import { ResultChoice } from '../../parts/turns/ResultChoice.tsx';

export function EditEnding({ ending }: { ending: Ending | undefined }): JSX.Element | null {
  const session = useSession();
  const { view, who } = session;
  const [step, setStep] = useState<'menu' | HighlightKind>();
  const mayName = maySend(who, 'nameResult');
  const close = (): void => setStep(undefined);
  const name = (winnerIds: string[] | null): unknown => session.send({ type: 'nameResult', winnerIds });
  const typed = (of: HighlightKind): string => (ending?.[of]?.key === 'named' ? ending[of].title : '');
  const item = (of: HighlightKind): JSX.Element => (
    <MenuItem
      icon="edit"
      title={`Name the ${of} of the battle`}
      hint={ending?.[of]?.title}
      to={() => setStep(of)}
    />
  );
  if (!(ending ? maySend(who, 'nameHighlight') : mayName) && !step) return null;
  return (
    <>
      <Button icon="edit" onClick={() => setStep('menu')}>
        {ending ? 'Edit' : 'Name a winner'}
      </Button>
      {step === 'menu' && (
        <Sheet title="The ending" onClose={close}>
          {mayName && (
            <ResultChoice
              view={view}
              picked={session.outbox.pending('nameResult').at(-1)?.winnerIds}
              onChange={name}
            />
          )}
          {mayName && view.resultNamed && (
            <Button onClick={() => name(null) && close()}>Leave the result to the battle</Button>
          )}
          {ending && (
            <div class="menu">
              {item('unit')}
              {item('moment')}
            </div>
          )}
        </Sheet>
      )}
      {step && step !== 'menu' && (
        <NameSheet
          optional
          title={`${capitalised(step)} of the battle`}
          name={typed(step)}
          onSave={(text) =>
            text === typed(step) || session.send({ type: 'nameHighlight', of: step, text: text || null })
          }
          onClose={close}
        />
      )}
    </>
  );
}

/** Secret objectives that have scored. The result leaves them out until their side shows them. Screens lie face up, so none is named. */
export function UncountedObjectives(): JSX.Element {
  const session = useSession();
  const { view, who } = session;
  return (
    <>
      {view.scenario?.objectives.map(
        ({ id: objectiveId, sideId, worth }) =>
          worth &&
          worth.value !== 0 && (
            <Banner
              key={objectiveId}
              text={`A secret objective of ${findSide(view, sideId ?? '')?.name} has scored, and counts once it is revealed.`}
            >
              {sideId && maySend(who, 'revealObjective', { sideId }) && (
                <Button onClick={() => session.send({ type: 'revealObjective', sideId, objectiveId })}>
                  Reveal
                </Button>
              )}
            </Banner>
          ),
      )}
    </>
  );
}
