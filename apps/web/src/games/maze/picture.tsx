import { type MazeOptions, mazeOf, newWorld, WIDTH, type World } from '@taproom/rules/maze';
import type { ReactNode, SVGProps } from 'react';
import { characterArt, crumbPath, lanternsOf } from './art/cast.ts';
import { cellar, HEIGHT } from './art/cellar.ts';
import { Figure } from './art/figure.tsx';
import { PALETTE } from './art/palette.ts';
import { LANTERN, snack } from './art/snacks.ts';

type MazePictureProps = { readonly world: World } & Pick<SVGProps<SVGSVGElement>, 'x' | 'y' | 'width' | 'height'>;

/** The maze that a game with these options begins in, with one eater at its start. */
export function openingOf({ maze, seed }: Pick<MazeOptions, 'maze' | 'seed'>): World {
  return newWorld({ mode: 'team', firstMaze: maze, mazeSeed: seed, bots: [null] });
}

/** A world as plain SVG, which needs no style sheet, font or browser. */
export function MazePicture({ world, ...box }: MazePictureProps): ReactNode {
  const { tick, fruit } = world;
  const instant = { world, tick, confirmedTick: tick, calm: true };
  const parts = [
    cellar(mazeOf(world)),
    { d: crumbPath(world), fill: PALETTE.crumb },
    ...lanternsOf(world).map((place) => ({ ...place, parts: LANTERN })),
    ...(fruit ? [{ x: fruit.x, y: fruit.y, parts: snack(fruit.kind) }] : []),
    ...[...world.ghosts, ...world.eaters].map((actor) => ({
      x: actor.x,
      y: actor.y,
      parts: [characterArt(actor, actor.facing === 'left', instant)],
    })),
  ];
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true" {...box}>
      <Figure art={{ parts }} />
    </svg>
  );
}
