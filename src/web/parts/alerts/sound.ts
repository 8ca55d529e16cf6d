/** Chimes, made on the spot. Browsers allow them only after a tap, and phones suspend them at every lock. */
import { type ReadonlySignal, signal } from '@preact/signals';
import { muted } from '../../platform/preferences.ts';

const locked = signal(true);
export const soundLocked: ReadonlySignal<boolean> = locked;

let audio: AudioContext | undefined;

function unlock(): void {
  if (typeof AudioContext === 'undefined') return;
  const context = audio ?? new AudioContext();
  audio = context;
  const note = (): void => {
    locked.value = context.state !== 'running';
  };
  context.onstatechange = note;
  context.resume().then(note, note);
}

/** Any tap unlocks sound, the one that takes a seat first of all. An iPhone sends no click for a tap on plain text. */
export function keepSoundUnlocked(): void {
  for (const name of ['click', 'touchend', 'keydown']) addEventListener(name, unlock, { capture: true });
  addEventListener('visibilitychange', () => audio && !document.hidden && unlock());
}

let claims = 0;

/** Playback is heard through an iPhone's silent switch, but it also stops the owner's music. So it lasts only as long as the alert. */
function claimAudio(seconds: number): void {
  if (!('audioSession' in navigator)) return;
  const session = navigator.audioSession as { type: string };
  session.type = 'playback';
  claims++;
  setTimeout(() => {
    if (--claims === 0) session.type = 'auto';
  }, seconds * 1000);
}

function tone(context: AudioContext, hertz: number, startS: number, lengthS: number, level: number): void {
  const oscillator = new OscillatorNode(context, {
    frequency: hertz,
    type: level < 2 ? 'triangle' : 'square',
  });
  const envelope = new GainNode(context, { gain: 0 });
  const at = context.currentTime + startS;
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(level < 2 ? 0.6 : 0.1 * level + 0.1, at + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.01, at + lengthS);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(at);
  oscillator.stop(at + lengthS);
}

const CALL_HERTZ = [587, 784, 1175];
/** A slow voice. */
const SPEECH_S_PER_LETTER = 0.15;

/** Level 0 calls a turn. Each reminder after it is longer, higher and harsher. */
export function alarm(level: number): void {
  if (navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(Array.from({ length: 2 + 2 * level }, () => [180 + 50 * level, 110]).flat());
  }
  if (muted.value || audio?.state !== 'running') return;
  const stepS = 0.17 - 0.012 * level;
  claimAudio((level * 4 + 6) * stepS);
  for (let repeat = 0; repeat <= level; repeat++) {
    for (const [index, hertz] of CALL_HERTZ.entries()) {
      tone(audio, hertz * 1.06 ** level, (repeat * 4 + index) * stepS, stepS * 2.2, level);
    }
  }
}

export function speak(text: string): void {
  if (muted.value || typeof speechSynthesis === 'undefined') return;
  claimAudio(1 + text.length * SPEECH_S_PER_LETTER);
  speechSynthesis.cancel();
  speechSynthesis.speak(new SpeechSynthesisUtterance(text));
}
