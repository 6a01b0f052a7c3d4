import type { CSSProperties, ReactNode } from 'react';
import { NamesTogether, paletteColour } from './player-name.tsx';

interface CompanyProps {
  /** Everyone who is shown together. */
  readonly people: readonly { readonly name: string }[];
  /** Each seat's index in the palette, where that is not its own. */
  readonly colours: readonly (number | undefined)[];
  readonly children: ReactNode;
}

/** Tells everything inside it the seats' colours, and which names must be kept apart when they are cut short. */
export function Company({ people, colours, children }: CompanyProps): ReactNode {
  const names = people.map(({ name }) => name);
  const seats = Object.fromEntries(colours.map((colour, seat) => [`--seat-${seat}`, paletteColour(colour ?? seat)]));
  return (
    <div style={{ display: 'contents', ...seats } as CSSProperties}>
      <NamesTogether value={names}>{children}</NamesTogether>
    </div>
  );
}
