import type { JSX } from 'preact';
import type { Aimed, Shot } from '../../../../game/combat/shot.ts';
import type { FieldsProps } from '../../../kit/forms/patch.ts';
import { KindField } from './KindField.tsx';

/** What a row of the attack screen is given. `aimed` is the shot in the engine's terms. */
export interface ShotRowProps extends FieldsProps<Shot> {
  aimed: Aimed;
}

/** The rows under the range, which stay in sight above the dice. Each draws nothing unless it matters to this attack. */
export function LeadingRows(props: ShotRowProps): JSX.Element {
  return <KindField {...props} />;
}
