import { lastVisit, type MatchState, visitCount, wonLeg } from '@taproom/rules/darts';
import { useEffect, useEffectEvent, useRef } from 'react';
import { onMuteChange, play } from '../../../../device/sound.ts';
import type { Looked } from '../look.ts';
import { bullDartCount, legDartCount } from '../shown-darts.ts';
import { prepareCaller, say, stopSpeaking } from './caller.ts';
import { THUD, tonesAfterVisit } from './tones.ts';

/** As long as the table's `--flight`: a dart is heard when it lands. */
const FLIGHT_MS = 300;

/** Sounds each dart and calls each visit that happens while we watch. Loads, jumps and undos are silent. */
export function useDartsSound<State extends MatchState>(
  { look, state, players }: Looked<State>,
  isFresh: boolean,
): void {
  const heard = useRef(state);
  const landing = useRef<number>(undefined);

  const hear = useEffectEvent((before: State, after: State) => {
    if (after.undone) return stopSpeaking();
    const isThrown = isFresh && [legDartCount, bullDartCount].some((count) => count(after) > count(before));
    const ended = visitCount(after) - visitCount(before);
    const isAwarded = ended === 0 && before.phase === 'bull-off' && !wonLeg(before) && wonLeg(after) !== null;
    const isCalled = isAwarded || (isThrown && ended === 1);
    if (!isThrown && !isCalled) return;
    landing.current = window.setTimeout(
      () => {
        if (isThrown) play(THUD);
        if (!isCalled) return;
        const visit = lastVisit(after);
        play(tonesAfterVisit(after, visit && look.callFor(visit)));
        say(look.callAfterVisit(after, players));
      },
      matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : FLIGHT_MS,
    );
  });

  useEffect(() => {
    hear(heard.current, state);
    heard.current = state;
  }, [state]);

  useEffect(prepareCaller, []);

  useEffect(() => {
    const stopListening = onMuteChange(stopSpeaking);
    return () => {
      stopListening();
      clearTimeout(landing.current);
      stopSpeaking();
    };
  }, []);
}
