import type { Command } from '../../game/concerns.ts';
import type { View } from '../../game/view.ts';

/** The demo battle's field: a dish that the last side defends, and woods to set alight. */
export function demoField({ sides }: View): Command[] {
  const sideId = sides.at(-1)?.id;
  return [
    { type: 'setSettings', fire: true },
    { type: 'setWeather', wind: { direction: 'north-east', force: 1 } },
    {
      type: 'addPieces',
      pieces: [
        { terrain: null, label: 'Relay dish', tf: 20, sideId, at: { x: 56, y: 36 } },
        { terrain: 'heavyWoods', at: { x: 30, y: 20 } },
        { terrain: 'lightWoods', at: { x: 36, y: 24 } },
        { terrain: 'mediumBuilding', label: 'Depot', at: { x: 46, y: 30 } },
      ],
    },
  ];
}
