/** Synthesised sound for every game: one audio context, which browsers start only on a gesture, and one mute. */
import * as v from 'valibot';
import { onGesture } from './gestures.ts';
import { keep, recall } from './storage.ts';

const VOLUME = 0.5;
const ATTACK_SECONDS = 0.005;
const SILENCE = 0.0001;

/** One note or burst of noise. Times are in seconds, pitches in Hz. */
export interface Tone {
  /** `noise` is hiss, filtered to a band around the pitch. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly pitch: number;
  readonly slideTo?: number;
  readonly delay?: number;
  readonly length: number;
  /** From 0 to 1. */
  readonly level: number;
}

let output: GainNode | null = null;
let hiss: AudioBuffer | null = null;
let muted: boolean | null = null;
const listeners = new Set<() => void>();

/** Whether sound is off on this device. */
export function isMuted(): boolean {
  muted ??= recall('muted', v.boolean()) ?? false;
  return muted;
}

/** Turns sound off or on, now and for later visits. */
export function setMuted(value: boolean): void {
  muted = value;
  keep('muted', value);
  if (output) output.gain.value = value ? 0 : VOLUME;
  wake();
  for (const listener of listeners) listener();
}

/** Calls back when the mute changes, and returns a function that stops it. */
export function onMuteChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function wake(): void {
  if (isMuted() || typeof AudioContext === 'undefined') return;
  if (!output) {
    const context = new AudioContext();
    output = new GainNode(context, { gain: VOLUME });
    output.connect(context.destination);
  }
  const context = output.context as AudioContext;
  // A refusal only means waiting for the next gesture.
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

/** Starts sound as soon as the browser allows, and again after an interruption. Returns a function that stops trying. */
export function prepareSound(): () => void {
  if (navigator.userActivation?.hasBeenActive) wake();
  return onGesture(wake);
}

/** The pitch so many semitones above middle C. */
export function note(semitones: number): number {
  return 440 * 2 ** ((semitones - 9) / 12);
}

/** Notes one after another, in semitones above middle C. Null is a rest. */
export function tune(notes: readonly (number | null)[], beat: number, voice: Pick<Tone, 'wave' | 'level'>): Tone[] {
  return notes.flatMap((semitones, index) =>
    semitones === null ? [] : [{ ...voice, pitch: note(semitones), delay: index * beat, length: beat * 2.5 }],
  );
}

/** The voice of a triumph. */
export const BRASS = { wave: 'triangle', level: 0.35 } as const;

/** A rising call and a cheer, for any game's great moments. */
export const FANFARE: readonly Tone[] = [
  ...tune([7, 12, 16, 19, 24], 0.08, BRASS),
  { wave: 'noise', pitch: 900, slideTo: 1600, length: 1.6, level: 0.3 },
];

function sourceOf(context: BaseAudioContext, { wave }: Tone): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 2 });
  source.connect(filter);
  return [source, filter, filter.frequency];
}

/** Plays tones. While sound is off they are dropped, so that none pile up for later. */
export function play(tones: readonly Tone[]): void {
  if (isMuted() || output?.context.state !== 'running') return;
  const { context } = output;
  for (const tone of tones) {
    const start = context.currentTime + (tone.delay ?? 0);
    const end = start + tone.length;
    const [source, voice, frequency] = sourceOf(context, tone);
    frequency.setValueAtTime(tone.pitch, start);
    if (tone.slideTo) frequency.exponentialRampToValueAtTime(tone.slideTo, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(tone.level, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    voice.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }
}
