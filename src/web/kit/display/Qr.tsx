import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

interface QrProps {
  text: string;
  label?: string;
  /** For a long text: less error correction makes the squares larger. */
  dense?: boolean;
}

export function Qr({ text, label = `QR code for ${text}`, dense }: QrProps): JSX.Element {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { border: 3, ecc: dense ? 'L' : 'M' });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [text, dense]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares} />
    </svg>
  );
}
