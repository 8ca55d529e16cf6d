import { table } from './working.ts';

export const ORDER_OF_PLAY = table('Order of play', '31–33', {
  initiative: { label: 'Initiative', text: 'Each side rolls 2D6. Tied sides roll again.' },
  movement: {
    label: 'Movement',
    text: 'The loser moves first and the winner last, in passes. A side with more to move takes extra moves.',
  },
  combat: {
    label: 'Combat',
    text: 'The loser makes all attacks, then the winner. Each unit attacks once. Mark damage and roll critical hits at once.',
  },
  end: {
    label: 'End',
    text: 'Damage and critical hits take effect, so a destroyed unit has fired at full strength until now. Then work out heat.',
  },
});
