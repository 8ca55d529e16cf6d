import type { JSX } from 'preact';
import { useSession } from '../../../link/context.ts';
import { SidePoints } from '../../../parts/format/SidePoints.tsx';
import { LendPanel } from '../../forces/catalog/LendPanel.tsx';

/** What an organiser settles before anyone builds: the game's format, and a catalog for every phone. */
export function FormatScreen(): JSX.Element {
  const { who, onDevice } = useSession();
  return (
    <>
      <SidePoints />
      {who.host && !onDevice && <LendPanel />}
    </>
  );
}
