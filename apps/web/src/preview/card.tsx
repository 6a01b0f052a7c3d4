/** The picture under a link in a chat. It is bundled on its own, for the server's worker thread to rasterise. */
import type { Scene } from '@taproom/protocol';
import { FORMAT_TITLES } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import tokens from '../styles/tokens.css?raw';
import { paletteColour } from '../ui/player-name.tsx';
import { scorelineOf } from '../ui/result-words.ts';
import { drawable, emsOf, FittedText, inTwoLines } from './lettering.tsx';
import { FOLDERS, previewOf } from './previews.ts';
import { MEDALS, rowsOf, standingOf } from './rows.ts';
import { SeatRows } from './seat-rows.tsx';
import { Trophy } from './trophy.tsx';

const MARGIN = 30;
const BOARD = 570;
const PANEL = 516;
/** A room's name that would have to be set smaller takes two lines. */
const SMALLEST_HEADING = 42;
/** A game's title that would have to be smaller to fit beside the badge goes above it. */
const SMALLEST_TITLE = 70;
const TITLE_WIDTH = 300;
const MOST_ROWS_UNDER_A_SCORELINE = 4;

const WORDING = {
  site: { badge: '', action: 'Open a room', lines: ['Share a link.', 'Play with friends.', 'Nothing to install.'] },
  locked: { badge: 'LOCKED', action: 'Guests only', lines: ['A private game.'] },
  lobby: { badge: 'STARTING SOON', action: 'Tap to watch', lines: [] },
  playing: { badge: 'LIVE', action: 'Tap to watch', lines: [] },
  finished: { badge: 'FINAL SCORE', action: 'Tap to look in', lines: [] },
  replay: { badge: 'REPLAY', action: 'Watch the replay', lines: [] },
  night: { badge: 'THE NIGHT', action: 'See how it went', lines: [] },
  podium: { badge: 'RESULT', action: 'See the podium', lines: [] },
} as const;

interface SquareProps {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly children: ReactNode;
}

function Square({ x, y, side, children }: SquareProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${side / BOARD})`} clipPath="url(#square)">
      <svg width={BOARD} height={BOARD} viewBox={`0 0 ${BOARD} ${BOARD}`} aria-hidden="true">
        {children}
      </svg>
    </g>
  );
}

/** The games' boards: the first on top, and the rest in a row under it. */
function AllBoards(): ReactNode {
  const gap = 18;
  const side = (BOARD - gap) / 2;
  return Object.entries(FOLDERS).map(
    (
      [
        path,
        {
          preview: { Board },
        },
      ],
      index,
    ) => {
      const place = index === 0 ? { x: (BOARD - side) / 2, y: 0 } : { x: (index - 1) * (side + gap), y: side + gap };
      return (
        <Square key={path} {...place} side={side}>
          <Board state={null} />
        </Square>
      );
    },
  );
}

/** The room's name over what is played, or with no name to draw, just what is played. */
function Heading({ kind, game, podium, night, roomName, label }: Scene & { readonly label: string }): ReactNode {
  const games = night && `${night.resultCount} ${night.resultCount === 1 ? 'game' : 'games'}`;
  const title = podium ? FORMAT_TITLES[podium.format] : (games ?? (game && findGame(game)?.title));
  const name = roomName && drawable(roomName);
  const isLong = emsOf(title || '') * SMALLEST_TITLE > TITLE_WIDTH;
  const badge = {
    x: PANEL,
    textAnchor: 'end',
    fontSize: 26,
    fill: kind === 'playing' ? '#ff9485' : 'var(--accent)',
  } as const;
  if (name || podium || night || isLong) {
    const text = name || `${title}`;
    const [line = '', second] = emsOf(text) * SMALLEST_HEADING > PANEL ? inTwoLines(text) : [text];
    return (
      <>
        <FittedText text={line} y={second ? 48 : 78} size={second ? 38 : 56} width={PANEL} />
        {second && <FittedText text={second} y={86} size={38} width={PANEL} />}
        <text y={120} fontSize={26} fill="var(--chalk-soft)">
          {name ? `${title} · Taproom` : 'Taproom'}
        </text>
        <text y={120} {...badge}>
          {label}
        </text>
      </>
    );
  }
  return (
    <>
      <FittedText text={title ?? 'Taproom'} y={108} size={88} width={title ? TITLE_WIDTH : PANEL} />
      <text y={70} {...badge} fill="var(--chalk-soft)">
        {title && 'Taproom'}
      </text>
      <text y={106} {...badge}>
        {label}
      </text>
    </>
  );
}

function Card(props: Scene): ReactNode {
  const { kind, game, state, result, freeSeats } = props;
  const preview = previewOf(game);
  const own = result && kind === 'replay' ? { badge: 'RESULT', ...preview?.invitation?.(state) } : {};
  const { badge, action, lines } = { ...WORDING[kind], ...own };
  const rows = rowsOf(props);
  const scoreline =
    result && rows.length <= MOST_ROWS_UNDER_A_SCORELINE
      ? scorelineOf(result, standingOf(props)?.resigned ?? [])
      : null;
  const rowsTop = scoreline ? 290 : 140;
  return (
    <svg xmlns="http://www.w3.org/2000/svg" width={1200} height={630} aria-hidden="true">
      <clipPath id="square">
        <rect width={BOARD} height={BOARD} rx={14} />
      </clipPath>
      <rect width={1200} height={630} fill="var(--slate)" />
      <rect width={BOARD + 2 * MARGIN} height={630} fill="#17100c" />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>
        {preview ? (
          <Square x={0} y={0} side={BOARD}>
            <preview.Board state={state} />
          </Square>
        ) : props.podium || props.night ? (
          <Trophy />
        ) : (
          <AllBoards />
        )}
      </g>
      <g transform="translate(657)" fontFamily="Bricolage Grotesque" fontWeight={700} fill="var(--chalk)">
        <Heading {...props} label={badge} />
        {scoreline && (
          <FittedText
            text={scoreline}
            x={PANEL / 2}
            y={262}
            size={136}
            width={PANEL}
            textAnchor="middle"
            fill="var(--accent)"
          />
        )}
        <g transform={`translate(0 ${rowsTop})`}>
          <SeatRows rows={rows} width={PANEL} height={495 - rowsTop} />
        </g>
        {lines.map((line, index) => (
          <text key={line} y={332 + (index - (lines.length - 1) / 2) * 76} fontSize={54} fill="var(--chalk-soft)">
            {line}
          </text>
        ))}
        <rect y={516} width={PANEL} height={84} rx={42} fill="var(--accent)" />
        <text x={PANEL / 2} y={571} fontSize={39} textAnchor="middle" fill="var(--on-accent)">
          {freeSeats > 0 ? `Join in · ${freeSeats} ${freeSeats === 1 ? 'seat' : 'seats'} free` : action}
        </text>
      </g>
    </svg>
  );
}

/** The card as an SVG document. The rasteriser knows no CSS variables, so the tokens' values are written in. */
export function drawCard(scene: Scene): string {
  const colours = scene.podium?.places.map((place) => MEDALS[place - 1]?.colour) ?? scene.colours;
  return renderToStaticMarkup(<Card {...scene} />)
    .replace(/var\(--seat-(\d+), var\(.+?\)\)/g, (_, seat: string) =>
      paletteColour(colours?.[Number(seat)] ?? Number(seat)),
    )
    .replace(/="var\((--[\w-]+)\)"/g, (_, token: string) => `="${new RegExp(`${token}: (#\\w+)`).exec(tokens)?.[1]}"`);
}
