import { CONTEST_FORMATS, type ContestFormat, ENTRANTS, FORMAT_TITLES, MAX_MEDLEY_GAMES } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { familyOf } from '../../games/registry.ts';
import { Choice } from '../../ui/choice.tsx';
import { ChoiceList } from '../../ui/choice-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useSession } from '../session.ts';
import styles from './contest.module.css';
import { CONTEST_GAMES, type ContestGame, contestGameFor } from './contest-games.ts';
import { FORMAT_LINES } from './wording.ts';

const GAME_CHOICES = CONTEST_GAMES.map((value) => ({ value, label: value.title }));
const FORMAT_CHOICES = CONTEST_FORMATS.map((value) => ({
  value,
  label: FORMAT_TITLES[value],
  line: FORMAT_LINES[value],
}));
const WIN_CHOICES = [2, 3, 4, 5, 7, 10].map((value) => ({ value, label: `${value}` }));
const ONE_OF_EACH = CONTEST_GAMES.filter(
  ({ game }, index) => CONTEST_GAMES.findIndex((other) => other.game === familyOf(game)) === index,
);

interface FieldProps<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

function MedleyGames({ value: games, onChange }: FieldProps<readonly ContestGame[]>): ReactNode {
  return (
    <>
      <ol className={styles.rulings} aria-label="Games, in order">
        {[...games.entries()].map(([index, game]) => (
          <li key={index}>
            <b>
              {index + 1}. {game.title}
            </b>
            <IconButton
              icon="up"
              look="quiet small"
              label={`Play ${game.title} earlier`}
              disabled={index === 0}
              onClick={() => onChange(games.toSpliced(index, 1).toSpliced(index - 1, 0, game))}
            />
            <IconButton
              icon="close"
              look="quiet small"
              label={`Remove ${game.title}`}
              onClick={() => onChange(games.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <div className="cluster">
        {CONTEST_GAMES.map((game) => (
          <button
            key={game.title}
            type="button"
            className="button small"
            aria-label={`Add ${game.title}`}
            disabled={games.length >= MAX_MEDLEY_GAMES}
            onClick={() => onChange([...games, game])}
          >
            <Icon name="plus" /> {game.title}
          </button>
        ))}
      </div>
    </>
  );
}

const settingOf = ({ title: _title, ...setting }: ContestGame): Omit<ContestGame, 'title'> => setting;

/** Asks the host what kind of contest to open. */
export default function OpenContest({ onClose }: { onClose(): void }): ReactNode {
  const { room, act } = useSession();
  const [format, setFormat] = useState<ContestFormat>('knockout');
  const [game, setGame] = useState(contestGameFor(room));
  const [medley, setMedley] = useState<readonly ContestGame[]>(ONE_OF_EACH);
  const [wins, setWins] = useState(3);
  const [isOpening, setOpening] = useState(false);
  const isMedley = format === 'medley';
  const first = isMedley ? medley[0] : game;

  const open = async (): Promise<void> => {
    if (!first) return;
    setOpening(true);
    // The lobby turns to the first game, so that the host can set its options while people enter.
    const isOpen =
      (await act({ type: 'configure', ...settingOf(first) })) &&
      (await act({ type: 'open-contest', format, wins, games: isMedley ? medley.map(settingOf) : undefined }));
    setOpening(false);
    if (isOpen) onClose();
  };
  return (
    <Dialog title="Start a contest" onClose={onClose}>
      <ChoiceList label="Format" choices={FORMAT_CHOICES} value={format} onChange={setFormat} />
      {isMedley ? (
        <MedleyGames value={medley} onChange={setMedley} />
      ) : (
        <Choice label="Played at" value={game} choices={GAME_CHOICES} onChange={setGame} />
      )}
      {format === 'winner-stays' && (
        <Choice label="Wins to take it" value={wins} choices={WIN_CHOICES} onChange={setWins} />
      )}
      <p className="hint">
        For {ENTRANTS.min} to {ENTRANTS.max} players. Each game is played with the room's settings for it.
      </p>
      <button type="button" className="button primary" disabled={!first || isOpening} onClick={open}>
        Take entries
      </button>
    </Dialog>
  );
}
