import { type GameRecord, holderAt } from '@taproom/rules';
import { useMemo } from 'react';
import type { TablePlayer } from '../games/game-module.ts';

/** Who held each seat after so many events. The list stays the same object until a seat changes hands. */
export function usePlayersAt({ players }: GameRecord, position: number): readonly TablePlayer[] {
  const handovers = players.flatMap(({ earlier = [] }) => earlier.map(({ until }) => until));
  const since = Math.max(0, ...handovers.filter((until) => until <= position));
  return useMemo(
    () =>
      players.map((player): TablePlayer => {
        const { name, bot } = holderAt(player, since);
        return { name, kind: bot ? 'bot' : 'person', presence: null };
      }),
    [players, since],
  );
}
