import type { ReactNode } from 'react';
import { familyOf, findListing, HEADLINERS, LISTINGS } from '../../games/registry.ts';
import { Choice } from '../../ui/choice.tsx';
import { ChoiceList } from '../../ui/choice-list.tsx';
import { useSession } from '../session.ts';

const FAMILIES = HEADLINERS.map(({ id, title }) => ({ value: id, label: title }));

/** Within a family, a party keeps its real board and its language when it changes the game. */
const CARRIED_OPTIONS = ['throws', 'language'];

/** The choice of game and, where it has a family, of which one, with a line on each. */
export default function GamePicker(): ReactNode {
  const { room, act } = useSession();
  const family = familyOf(room.game);
  const kin = LISTINGS.flatMap(({ id, family: member }) => (member?.id === family ? { ...member, value: id } : []));
  const switchTo = (game: string): Promise<boolean> => {
    const carried = Object.entries(Object(room.options)).filter(([key]) => CARRIED_OPTIONS.includes(key));
    const options = familyOf(game) === family ? Object.fromEntries(carried) : undefined;
    return act({ type: 'configure', game, options, defaults: findListing(game)?.options });
  };
  return (
    <>
      <Choice label="Game" value={family} choices={FAMILIES} onChange={switchTo} />
      {kin.length > 1 && (
        <ChoiceList
          label={`Which game of ${findListing(family)?.title}`}
          value={room.game}
          choices={kin}
          onChange={switchTo}
        />
      )}
    </>
  );
}
