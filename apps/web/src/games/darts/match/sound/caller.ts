/** The caller's voice. Only a voice on the device will do: a remote one would send players' names elsewhere. */
import * as v from 'valibot';
import { isMuted } from '../../../../device/sound.ts';
import { keep, recall } from '../../../../device/storage.ts';

/** A long hold on the board fires no click, so other gestures count too. */
const GESTURES = ['click', 'touchend', 'keydown'] as const;

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const listeners = new Set<() => void>();
let isAskedFor: boolean | null = null;
let isUnlocked = false;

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
  else stopSpeaking();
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

/** Speaks an empty phrase to unlock speech. Each gesture tries until one works, since a scroll's `touchend` does not. */
function unlock(): void {
  if (isUnlocked || isMuted() || callerStatus() !== 'on' || speech?.speaking || speech?.pending) return;
  const silence = Object.assign(new SpeechSynthesisUtterance(''), { voice: localVoice(), volume: 0 });
  silence.onend = () => {
    isUnlocked = true;
  };
  speech?.speak(silence);
}

/** iOS drops all speech after a page loads, until some is started within a tap. Returns a function that stops trying. */
export function prepareCaller(): () => void {
  for (const gesture of GESTURES) addEventListener(gesture, unlock);
  return () => {
    for (const gesture of GESTURES) removeEventListener(gesture, unlock);
  };
}

/** Cuts the caller off. */
export function stopSpeaking(): void {
  speech?.cancel();
}

/** Says a call in place of any under way, so that the caller never falls behind the play. */
export function say(call: string): void {
  if (isMuted() || callerStatus() !== 'on') return;
  const voice = localVoice();
  if (!voice) return;
  stopSpeaking();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(call), { voice, lang: voice.lang }));
}
