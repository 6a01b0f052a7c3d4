import { type DuplicateState, type Reveal, shareOf, spell } from '@taproom/rules/words';
import { resultLine } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';

/** A score's share of the best possible, such as "78%"; nothing before there is one. */
export function shareLabel(state: DuplicateState, score: number): string {
  const share = shareOf(state, score);
  // Rounding down keeps 100% for those who found every best play.
  return share === null ? '' : `${Math.floor(share)}%`;
}

/** The round under way, or between rounds the last. */
export function roundLabel({ reveals, deadline, options }: DuplicateState): string {
  const round = Math.max(1, reveals.length + Number(deadline !== null));
  return options.rounds === null ? `Round ${round}` : `Round ${round} of ${options.rounds}`;
}

/** A round's best play, in a sentence. */
export function bestSentence({ best }: Reveal): string {
  return `The best was ${spell(best.word.toUpperCase())}, for ${best.score}.`;
}

/** Who won, with their share. */
export function resultSentence(state: DuplicateState, players: readonly TablePlayer[]): string {
  const winners = state.winners ?? [];
  const share = shareLabel(state, state.players[winners[0] ?? -1]?.score ?? 0);
  if (players.length === 1) return winners.length > 0 ? `${share} of the best` : 'Game over';
  const names = players.map(({ name }) => name);
  return `${resultLine(names, winners)}${winners.length > 0 && share ? `, with ${share} of the best` : ''}`;
}
