import { afterEach, expect, test, vi } from 'vitest';
import { openTab } from '../../platform/testing/tab.ts';

/** An iPhone whose sound has been unlocked by a tap. */
async function iPhone() {
  vi.resetModules();
  vi.useFakeTimers();
  const tab = openTab();
  const audioSession = { type: 'auto' };
  class AudioPart {
    state = 'running';
    currentTime = 0;
    gain = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
    resume = async () => undefined;
    connect = (next) => next;
    start() {}
    stop() {}
  }
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode']) vi.stubGlobal(name, AudioPart);
  vi.stubGlobal('navigator', { audioSession });
  const sound = await import('./sound.ts');
  sound.keepSoundUnlocked();
  tab.hear('click');
  return { ...sound, ...(await import('../../platform/preferences.ts')), audioSession };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('an iPhone’s audio is claimed only until the last alert has sounded', async () => {
  const { alarm, audioSession } = await iPhone();
  expect(audioSession.type).toBe('auto');
  alarm(3);
  alarm(0);
  vi.advanceTimersByTime(2000);
  expect(audioSession.type).toBe('playback');
  vi.advanceTimersByTime(2000);
  expect(audioSession.type).toBe('auto');
});

test('a muted iPhone’s audio is never claimed', async () => {
  const { alarm, muted, audioSession } = await iPhone();
  muted.set(true);
  alarm(1);
  expect(audioSession.type).toBe('auto');
});
