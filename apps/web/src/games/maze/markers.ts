/** Which characters are pointed out to their players, when, and by what name. */
import { type Eater, type Ghost, TICKS_PER_SECOND, type World } from '@taproom/rules/maze';
import { splitAtDifference } from '../../ui/names.ts';

const MARKED_TICKS = 3 * TICKS_PER_SECOND;
/** Starting places are four tiles apart, which is room for so many letters. */
const LONGEST_TAG = 7;

/** Whether a player may not have found their character yet: at a start, after a respawn, or as a new or revived ghost. */
export function hasJustAppeared(world: World, actor: Eater | Ghost): boolean {
  if (world.phase === 'ready') return true;
  if ('shield' in actor) return actor.shield > 0;
  const eater = world.eaters.find(({ seat }) => seat === actor.seat);
  const isInHouse = actor.status === 'waiting' || actor.status === 'leaving';
  return isInHouse || (eater !== undefined && world.tick - eater.since < MARKED_TICKS);
}

function tagOf(name: string, names: readonly string[]): string {
  if ([...name].length <= LONGEST_TAG) return name;
  const [start, end] = splitAtDifference(name, names);
  const kept = [...(end ?? '')].slice(0, 3);
  return `${[...start].slice(0, LONGEST_TAG - 1 - kept.length).join('')}…${kept.join('')}`;
}

/** What to write over each of some seats' characters. */
export function tagsOf(seats: readonly number[], names: readonly string[]): Map<number, string> {
  return new Map(seats.map((seat) => [seat, tagOf(names[seat] ?? '', names)]));
}
