import { MAZES, newWorld } from '@taproom/rules/maze';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { crumbPath, lanternsOf } from './art/cast.ts';
import { MazePicture } from './picture.tsx';

test.each(MAZES)('$name is drawn without a browser or a style sheet, with every pellet', (maze) => {
  const world = newWorld({ mode: 'hunt', firstMaze: MAZES.indexOf(maze), bots: Array(5).fill(null) });
  const svg = renderToStaticMarkup(createElement(MazePicture, { world }));
  expect(svg).toContain(crumbPath(world));
  // The card writes in the seats' colours, and can resolve nothing else.
  expect(svg.replace(/var\(--seat-\d, var\(--colour-\d\)\)/g, '')).not.toMatch(
    /NaN|undefined|class=|style=|var\(|<text/,
  );
  expect(crumbPath(world).match(/M/g).length + lanternsOf(world).length).toBe(maze.pelletCount);
});
