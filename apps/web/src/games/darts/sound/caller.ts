/** The caller's voice. Only a voice on the device will do: a remote one would send players' names elsewhere. */
import * as v from 'valibot';
import { isMuted } from '../../../device/sound.ts';
import { keep, recall } from '../../../device/storage.ts';

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const listeners = new Set<() => void>();
let isAskedFor: boolean | null = null;

function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = speech?.getVoices().filter(({ localService, lang }) => localService && /^en\b|^en_/.test(lang)) ?? [];
  return voices.find(({ lang }) => /GB/.test(lang)) ?? voices.find((voice) => voice.default) ?? voices[0];
}

/** Whether the caller is on or off, or absent for want of a voice. */
export function callerStatus(): 'on' | 'off' | 'absent' {
  isAskedFor ??= recall('darts.caller', v.boolean()) ?? false;
  if (!localVoice()) return 'absent';
  return isAskedFor ? 'on' : 'off';
}

/** Turns the caller on or off, now and for later visits. */
export function setCaller(isOn: boolean): void {
  isAskedFor = isOn;
  keep('darts.caller', isOn);
  // Phones allow speech only once it has been started by a tap.
  if (isOn) say('Game on!');
  else hush();
  for (const listener of listeners) listener();
}

/** Calls back when the status may have changed, as when voices load late. Returns a function that stops it. */
export function onCallerChange(listener: () => void): () => void {
  listeners.add(listener);
  speech?.addEventListener?.('voiceschanged', listener);
  return () => {
    listeners.delete(listener);
    speech?.removeEventListener?.('voiceschanged', listener);
  };
}

/** Cuts the caller off. */
export function hush(): void {
  speech?.cancel();
}

/** Says a call in place of any under way, so that the caller never falls behind the play. */
export function say(call: string): void {
  if (isMuted() || callerStatus() !== 'on') return;
  const voice = localVoice();
  if (!voice) return;
  hush();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(call), { voice, lang: voice.lang }));
}
