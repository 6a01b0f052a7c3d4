import { actorOf, newWorld, step } from '@taproom/rules/maze';
import { expect, test } from 'vitest';
import { hasJustAppeared, tagsOf } from './markers.ts';

test('a player who never steers is pointed out after each respawn, and then as a ghost, but not all the time', () => {
  const world = newWorld({ mode: 'race', firstMaze: 0, haunting: true, bots: [null, 'hard', 'hard', 'hard'] });
  const story = [];
  while (story.at(-1) !== 'ghost' && world.phase !== 'over') {
    step(world);
    const actor = actorOf(world, 0);
    if (actor.status === 'caught' || world.phase !== 'playing') continue;
    const now = `${hasJustAppeared(world, actor) ? 'marked ' : ''}${'shield' in actor ? 'eater' : 'ghost'}`;
    if (now !== story.at(-1)) story.push(now);
  }
  expect(story.join(', ')).toBe('eater, marked eater, eater, marked eater, eater, marked ghost, ghost');
});

test('long names are cut to what tells them apart', () => {
  const names = ['Bo', 'Wolfeschlegelstein', 'Alexandra Smith', 'Alexandra Jones'];
  const tags = [...tagsOf([0, 1, 2, 3], names).values()];
  expect(tags.slice(0, 2)).toEqual(['Bo', 'Wolfes…']);
  expect(tags[2]).not.toBe(tags[3]);
});
