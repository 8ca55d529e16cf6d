import type { JSX } from 'preact';
import './invite.css';

export function GameCode({ code }: { code: string }): JSX.Element {
  return (
    <p class="game-code">
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </p>
  );
}
