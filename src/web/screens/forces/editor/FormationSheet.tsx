import type { JSX } from 'preact';
import { setFormation, setLanceKind } from '../../../../forces/edit.ts';
import { KIND_LABELS, type Lance } from '../../../../forces/force.ts';
import { formationTitle } from '../../../../forces/formations.ts';
import { familyOf } from '../../../../rules/card/card.ts';
import { ATTACHMENT_NAMES, ATTACHMENTS, isAttached } from '../../../../rules/formations/attachments.ts';
import type { FormationCheck } from '../../../../rules/formations/check.ts';
import { FORMATIONS, type FormationName, LANCE_KINDS } from '../../../../rules/formations/table.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { Choice } from '../../../kit/forms/fields.tsx';
import { Fold } from '../../../kit/forms/picks.tsx';
import { Sheet } from '../../../kit/overlays/Sheet.tsx';
import { missingSentences } from '../formationWording.ts';
import type { Edit } from './editing.ts';
import { TickItem } from './TickItem.tsx';

const KINDS = [
  { value: undefined, label: 'Lance' },
  ...LANCE_KINDS.map((value) => ({ value, label: KIND_LABELS[value] })),
];

interface FormationListProps {
  title?: string;
  lance: Lance;
  checks: readonly FormationCheck[];
  onChoose: (formation: FormationName) => void;
}

function FormationList({ title, lance, checks, onChoose }: FormationListProps): JSX.Element | null {
  if (checks.length === 0) return null;
  return (
    <div>
      {title && <h3 class="eyebrow">{title}</h3>}
      <ul class="menu" aria-label={title}>
        {checks.map((check) => (
          <li key={check.formation}>
            <TickItem
              title={formationTitle(check.formation, lance.kind)}
              on={check.formation === lance.formation}
              onClick={() => onChoose(check.formation)}
            >
              {missingSentences(check).map((sentence) => (
                <span key={sentence} class="force-warning">
                  {sentence}
                </span>
              ))}
              <span class="hint">{FORMATIONS.rows[check.formation].bonus.text}</span>
            </TickItem>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Offered only to a lance that has both the units to attach and others to attach them to. */
function AttachmentChoice({
  lance,
  at,
  edit,
}: Pick<FormationSheetProps, 'lance' | 'at' | 'edit'>): JSX.Element | null {
  const offered = ATTACHMENT_NAMES.filter((name) => {
    const attached = lance.units.filter(({ card }) => isAttached(card, name)).length;
    return name === lance.attachment || (attached > 0 && attached < lance.units.length);
  });
  if (offered.length === 0 || lance.unknownFormation) return null;
  return (
    <Choice
      label="Attached units"
      hint={
        lance.attachment
          ? ATTACHMENTS[lance.attachment].text
          : 'Attached infantry or fighters do not count toward the formation.'
      }
      options={[undefined, ...offered].map((value) => ({ value, label: value ?? 'None' }))}
      value={lance.attachment}
      onChange={(attachment) => edit((force) => setFormation(force, at, { attachment }))}
    />
  );
}

interface FormationSheetProps {
  lance: Lance;
  at: number;
  /** Of every formation. */
  checks: readonly FormationCheck[];
  edit: Edit;
  onClose: () => void;
}

/** Any formation may be chosen, so that a lance can be built toward one. */
export function FormationSheet({ lance, at, checks, edit, onClose }: FormationSheetProps): JSX.Element {
  const onChoose = (formation: FormationName | undefined): void => {
    edit((force) => setFormation(force, at, { formation }));
    onClose();
  };
  const flies =
    lance.units.length > 0 && lance.units.every(({ card }) => familyOf(card.type) === 'aerospace');
  const isNear = ({ formation }: FormationCheck): boolean =>
    Boolean(FORMATIONS.rows[formation].squadron) === flies;
  const met = checks.filter(({ missing }) => missing.length === 0);
  const unmet = checks.filter(({ missing }) => missing.length > 0);
  return (
    <Sheet title={`Formation of ${lance.name}`} onClose={onClose}>
      <Choice
        label="It is a"
        options={KINDS}
        value={lance.kind}
        onChange={(kind) => edit((force) => setLanceKind(force, at, kind))}
      />
      <AttachmentChoice {...{ lance, at, edit }} />
      {(lance.formation || lance.unknownFormation) && (
        <Button onClick={() => onChoose(undefined)}>No formation</Button>
      )}
      <FormationList title="Qualifies for" checks={met} {...{ lance, onChoose }} />
      <FormationList title="Does not qualify yet" checks={unmet.filter(isNear)} {...{ lance, onChoose }} />
      <Fold title={flies ? 'Ground formations' : 'Aerospace squadrons'}>
        <FormationList checks={unmet.filter((check) => !isNear(check))} {...{ lance, onChoose }} />
      </Fold>
    </Sheet>
  );
}
