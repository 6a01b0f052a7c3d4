import { useState } from 'react';

/** A rematch makes a new table, and the phone should stay a pad. */
let lastChoice = false;

/** Whether this phone is a plain pad, which it can be only while that is offered, and how to switch. */
export function usePadOnly(isOffered: boolean): [isPadOnly: boolean, toggle: () => void] {
  const [isChosen, setChosen] = useState(lastChoice);
  const toggle = (): void => {
    lastChoice = !isChosen;
    setChosen(lastChoice);
  };
  return [isOffered && isChosen, toggle];
}
