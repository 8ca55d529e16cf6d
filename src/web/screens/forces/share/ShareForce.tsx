import type { JSX } from 'preact';
import type { Force } from '../../../../forces/force.ts';
import { writeForceJson } from '../../../../forces/formats/lancecall.ts';
import { FORCE_LINK } from '../../../../forces/link.ts';
import { ShareSheet } from '../../../parts/sharing/ShareSheet.tsx';
import { exportForce } from '../ExportItems.tsx';

export function ShareForce({ force, onClose }: { force: Force; onClose: () => void }): JSX.Element {
  return (
    <ShareSheet
      title={`Send ${force.name}`}
      kind={FORCE_LINK}
      text={writeForceJson(force)}
      onFile={() => exportForce(force, 'json')}
      onClose={onClose}
    />
  );
}
