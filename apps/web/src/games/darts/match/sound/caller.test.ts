import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** A page just loaded, whose speech is dropped until some is started within a tap, as on iOS. */
async function reloadedPhone(kept) {
  const page = new EventTarget();
  const heard = [];
  let [isTapping, isAllowed] = [false, false];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('localStorage', { getItem: (key) => kept[key] ?? 'false' });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(readonly text) {}
    },
  );
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => [{ localService: true, lang: 'en-GB' }],
    cancel() {},
    speak(utterance) {
      isAllowed ||= isTapping;
      if (!isAllowed) return;
      heard.push(utterance.text);
      utterance.onend?.();
    },
  });
  vi.resetModules();
  const { prepareCaller, say } = await import('./caller.ts');
  prepareCaller();
  function liftFinger(isTap) {
    isTapping = isTap;
    page.dispatchEvent(new Event('touchend'));
    isTapping = false;
  }
  return { heard, say, scroll: () => liftFinger(false), tap: () => liftFinger(true) };
}

test('after a reload, the first tap silently unlocks the caller, even if a scroll came first', async () => {
  const { heard, say, scroll, tap } = await reloadedPhone({ 'taproom.darts.caller': 'true' });
  scroll();
  tap();
  tap();
  say('45.');
  expect(heard).toEqual(['', '45.']);
});

test('a tap starts no speech while the caller is off', async () => {
  const { heard, tap } = await reloadedPhone({});
  tap();
  expect(heard).toEqual([]);
});
