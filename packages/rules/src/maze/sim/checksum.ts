/**
 * Saved games hold checksums, so what is hashed can never change. The tables below give each field the label that it is
 * hashed under. A renamed field keeps its label. A new field must be listed, as null, which leaves it out.
 */
import { mix } from './chance.ts';
import type { Cue, Eater, Fruit, Ghost, Seat, World } from './world.ts';

type Scalar = number | boolean | string | null;
type Hash<Value> = (value: Value) => number;
type Labels<Shape> = {
  readonly [Key in keyof Shape]-?: (Shape[Key] extends Scalar ? string : readonly [string, Hash<Shape[Key]>]) | null;
};

function hashScalar(value: Scalar): number {
  if (typeof value === 'number') return mix(1, value);
  if (typeof value === 'boolean') return value ? 2 : 3;
  if (value === null) return 4;
  let hash = 5;
  for (let at = 0; at < value.length; at++) hash = (Math.imul(hash, 31) + value.charCodeAt(at)) | 0;
  return hash;
}

function listOf<Item>(hashItem: Hash<Item>): Hash<readonly Item[]> {
  return (items) => items.reduce((hash, item) => mix(hash, hashItem(item)), 5);
}

/** A hash of the fields that have labels. It is a sum, so their order does not matter. */
export function fieldsOf<Shape extends object>(labels: Labels<Shape>): Hash<Shape | null> {
  const entries = Object.entries(labels) as [keyof Shape, string | [string, Hash<never>] | null][];
  const fields = entries.flatMap(([key, entry]) => {
    if (entry === null) return [];
    const [label, hashValue] = typeof entry === 'string' ? [entry, hashScalar] : entry;
    return { key, label: hashScalar(label), hashValue: hashValue as Hash<unknown> };
  });
  return (shape) =>
    shape === null
      ? hashScalar(null)
      : fields.reduce((hash, { key, label, hashValue }) => (hash + mix(label, hashValue(shape[key]))) | 0, 5);
}

const POINT = { x: 'x', y: 'y' };
const ACTOR = { ...POINT, seat: 'seat', facing: 'facing', wanted: 'wanted', status: 'status', since: 'since' };

const seat = fieldsOf<Seat>({ score: 'score', lives: 'lives', resigned: 'resigned', bot: 'bot', skill: 'skill' });
const eater = fieldsOf<Eater>({
  ...ACTOR,
  moving: 'moving',
  ateAt: 'ateAt',
  stall: 'stall',
  power: 'power',
  shield: 'shield',
});
const ghost = fieldsOf<Ghost>({ ...ACTOR, frightened: 'frightened', reverse: 'reverse' });
const fruit = fieldsOf<Fruit>({ ...POINT, kind: 'kind', since: 'since', left: 'left' });
const house = fieldsOf<World['house']>({ count: 'count', shared: 'shared', idle: 'idle' });
const cue = fieldsOf<Cue>({ ...POINT, tick: 'tick', kind: 'kind', seat: 'seat', points: 'points' });

const hashWorld = fieldsOf<World>({
  tick: 'tick',
  mode: 'mode',
  level: 'level',
  firstMaze: 'firstMaze',
  mazeSeed: null,
  gentle: null,
  haunting: null,
  phase: 'phase',
  since: 'since',
  round: 'round',
  roundLeft: 'roundLeft',
  seats: ['seats', listOf(seat)],
  eaters: ['eaters', listOf(eater)],
  ghosts: ['ghosts', listOf(ghost)],
  pellets: ['pellets', listOf(hashScalar)],
  pelletsLeft: 'pelletsLeft',
  fruit: ['fruit', fruit],
  fruits: 'fruits',
  fright: 'fright',
  chain: 'chain',
  clock: 'clock',
  house: ['house', house],
  seed: 'seed',
  cues: ['cues', listOf(cue)],
});

/** Sixteen bits over the world, to tell when two copies have drifted apart. */
export function checksum(world: World): number {
  return mix(0, hashWorld(world)) & 0xffff;
}
