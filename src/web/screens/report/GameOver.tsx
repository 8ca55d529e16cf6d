import type { JSX } from 'preact';
import { useSession } from '../../link/context.ts';
import { GameReport } from './GameReport.tsx';
import { TvReport } from './TvReport.tsx';

export function GameOver(): JSX.Element {
  return useSession().anonymous ? <TvReport /> : <GameReport />;
}
