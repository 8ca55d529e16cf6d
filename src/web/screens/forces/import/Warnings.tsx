import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count, figure } from '../../../../common/words.ts';
import { isLeftOut } from '../../../../forces/assemble.ts';
import { Button } from '../../../kit/buttons/Button.tsx';
import { saveFile } from '../../../platform/share.ts';

/** Up to this many are all shown at once. */
const FEW = 12;
const FIRST_OF_MANY = 3;
const STEP = 50;

/** A file's warnings, the lost units first. Thousands fold down to a few. */
export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element | null {
  const [shown, setShown] = useState(warnings.length > FEW ? FIRST_OF_MANY : FEW);
  const [lost, all] = useMemo(() => {
    const leftOut = warnings.filter(isLeftOut);
    return [leftOut.length, [...leftOut, ...warnings.filter((warning) => !isLeftOut(warning))]];
  }, [warnings]);
  if (all.length === 0) return null;
  return (
    <section class="force-warnings stack tight">
      <h3>
        {count(all.length, 'warning')}
        {lost > 0 && ` · ${figure(lost)} left out`}
      </h3>
      <ul class="bullets">
        {all.slice(0, shown).map((warning, at) => (
          <li key={at}>{warning}</li>
        ))}
      </ul>
      {all.length > FEW && (
        <div class="choices">
          {shown < all.length && <Button onClick={() => setShown(shown + STEP)}>Show more</Button>}
          <Button icon="download" onClick={() => saveFile('Warnings.txt', all.join('\n'), 'text/plain')}>
            Save all
          </Button>
        </div>
      )}
    </section>
  );
}
