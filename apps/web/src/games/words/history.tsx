import { isBingo, packed, spell, tileSetOf, type WordsState } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { seatColour } from '../../ui/player-name.tsx';
import type { TablePlayer } from '../game-module.ts';
import { describeLine, openingSentence } from './commentary.ts';
import styles from './history.module.css';
import { WordLink } from './look-up.tsx';
import { Named } from './named.tsx';

interface HistoryProps {
  readonly state: WordsState;
  readonly players: readonly TablePlayer[];
}

/** The score sheet, newest first, back to the draw for who starts. */
export function History({ state: sent, players }: HistoryProps): ReactNode {
  const state = packed(sent);
  const { language } = tileSetOf(state);
  const rows = state.sheet.map((line, index) => (
    <tr key={index} data-bingo={line.type === 'play' && isBingo(line)}>
      <th scope="row" style={{ borderLeftColor: seatColour(line.seat) }}>
        <Named players={players} seat={line.seat} />
      </th>
      <td>
        {line.type === 'play' ? (
          <>
            <WordLink language={language} word={line.word}>
              <b>{spell(line.word)}</b>
            </WordLink>{' '}
            <small>{line.at}</small>
          </>
        ) : (
          <small>{describeLine(line, players)}</small>
        )}
        {line.standIn && <small> (by the stand-in bot)</small>}
      </td>
      <td>
        <b>{line.points !== 0 && line.points}</b>
      </td>
      <td>{line.total}</td>
    </tr>
  ));
  return (
    <div className={styles.sheet}>
      {rows.length > 0 && (
        <table aria-label="Score sheet">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Play</th>
              <th scope="col">Score</th>
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>{rows.reverse()}</tbody>
        </table>
      )}
      <p className="hint">{openingSentence(state, players) || 'No plays yet.'}</p>
      {state.opening?.lexicon && <p className="hint">Word list: {state.opening.lexicon}.</p>}
      {state.allowed.length > 0 && <p className="hint">Also allowed: {spell(state.allowed.join(', '))}.</p>}
    </div>
  );
}
