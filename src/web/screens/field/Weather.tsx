import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { AskBeforeLeaving } from '../../kit/forms/AskBeforeLeaving.tsx';
import { Toggle } from '../../kit/forms/picks.tsx';
import { type Closable, Sheet } from '../../kit/overlays/Sheet.tsx';
import { useSeenView, useSession } from '../../link/context.ts';
import { maySend } from '../../link/rights.ts';
import { ConditionFields, WindFields } from '../../parts/field/weatherFields.tsx';
import { weatherText, windEffects, windText } from '../../parts/field/wording.ts';
import { Compass } from './pictures/Compass.tsx';

function WeatherSheet({ onClose }: Closable): JSX.Element {
  const session = useSession();
  const seen = useSeenView();
  const { field, settings } = seen;
  const [wind, setWind] = useState(field.wind);
  const [conditions, setConditions] = useState(field.conditions);
  const [shiftingWind, setShifting] = useState(settings.shiftingWind);
  const changed = conditions.join() === field.conditions.join() ? undefined : conditions;
  const turned = wind.force !== field.wind.force || wind.direction !== field.wind.direction;
  const save = (rolled: boolean): void => {
    const given = rolled ? ({ windDice: { direction: 'roll', force: 'roll' } } as const) : turned && { wind };
    if (shiftingWind !== settings.shiftingWind) void session.send({ type: 'setSettings', shiftingWind });
    if (given || changed) void session.send({ type: 'setWeather', ...given, conditions: changed }, seen);
    onClose();
  };
  return (
    <Sheet title="Wind and weather" onClose={onClose}>
      <AskBeforeLeaving unsaved={turned || changed !== undefined || shiftingWind !== settings.shiftingWind} />
      <div class="row">
        <Compass wind={wind} />
        <TwoLines title={windText(wind)} hint={windEffects(wind)} />
      </div>
      <WindFields wind={wind} onChange={setWind} />
      <ConditionFields title="Weather and ground" value={conditions} onChange={setConditions} />
      <Toggle label="Roll the wind every round" on={shiftingWind} onChange={setShifting} />
      <Button onClick={() => save(true)}>Roll the wind for me</Button>
      <Button kind="primary" onClick={() => save(false)}>
        Set the weather
      </Button>
    </Sheet>
  );
}

export function WindLine(): JSX.Element {
  const { field } = useSession().view;
  const { wind } = field;
  return (
    <>
      <Compass wind={wind} />
      <TwoLines title={weatherText(field)} hint={windEffects(wind)} />
    </>
  );
}

export function WeatherPanel(): JSX.Element {
  const [editing, setEditing] = useState(false);
  return (
    <section class="panel row field-wind" aria-label="Wind and weather">
      <WindLine />
      {maySend(useSession().who, 'setWeather') && (
        <Button icon="edit" label="Change the weather" onClick={() => setEditing(true)} />
      )}
      {editing && <WeatherSheet onClose={() => setEditing(false)} />}
    </section>
  );
}
