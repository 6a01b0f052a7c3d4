/** What a maze's text must satisfy for the rules to work in it. */
import { itemAt } from '../../lists.ts';
import { COLUMNS, columnOf, ROWS, rowOf, tileAt } from './grid.ts';
import { isMarked, isOpen, type Maze, parseMaze } from './maze.ts';
import { distancesTo, linksOf, UNREACHABLE } from './paths.ts';

const POWER_PELLETS = 4;
const SINGLE_MARKS = ['1', '2', '3', '4'];
const PAIRED_MARKS = ['-', 'F', 'S'];
const HOUSE = ['###--###', '#HHHHHH#', '#HHHHHH#', '#HHHHHH#', '########'];

function textFaults(rows: readonly string[]): string[] {
  if (rows.length !== ROWS || rows.some((row) => row.length !== COLUMNS)) {
    return [`A maze must be ${COLUMNS} columns by ${ROWS} rows`];
  }
  const text = rows.join('\n');
  const count = (mark: string): number => text.split(mark).length - 1;
  return [
    ...(text.match(/[^#.o =\-HFS1-4\n]/g) ?? []).map((mark) => `Unknown mark "${mark}"`),
    ...SINGLE_MARKS.filter((mark) => count(mark) !== 1).map((mark) => `There must be one "${mark}"`),
    ...PAIRED_MARKS.filter((mark) => count(mark) !== 2 || count(mark + mark) !== 1).map(
      (mark) => `There must be one "${mark}${mark}"`,
    ),
    ...(count('o') === POWER_PELLETS ? [] : [`There must be ${POWER_PELLETS} power pellets`]),
  ];
}

function houseFaults(maze: Maze, rows: readonly string[]): string[] {
  const door = tileAt(maze.door);
  const left = columnOf(door) - 4;
  const porch = tileAt(maze.porch);
  const faults: string[] = [];
  if (!HOUSE.every((line, down) => rows[rowOf(door) + down]?.startsWith(line, left))) {
    faults.push('The house must be six tiles by three, walled, with its door in the middle of the top');
  }
  if (!isOpen(maze, porch) || !isOpen(maze, porch - 1)) faults.push('The door must open on a corridor');
  return faults;
}

function tileFaults(maze: Maze, tile: number): string[] {
  const [column, row] = [columnOf(tile), rowOf(tile)];
  const faults: string[] = [];
  if (distancesTo(maze, tileAt(maze.start))[tile] === UNREACHABLE) {
    faults.push(isMarked(maze.pellets, tile) ? 'Unreachable pellet' : 'Cut-off floor');
  }
  if (itemAt(linksOf(maze), tile).length < 2) faults.push('Dead end');
  const atSide = column === 0 || column === COLUMNS - 1;
  if (row === 0 || row === ROWS - 1 || (atSide && maze.terrain[tile] !== 'tunnel'))
    faults.push('Gap in the outer wall');
  if ([1, COLUMNS, COLUMNS + 1].every((step) => isOpen(maze, tile + step))) faults.push('Corridor wider than a tile');
  return faults.map((fault) => `${fault} at column ${column}, row ${row}`);
}

/** Everything that is wrong with a maze's text, in sentences; none for a sound one. */
export function faultsOf(rows: readonly string[]): string[] {
  const faults = textFaults(rows);
  if (faults.length > 0) return faults;
  const maze = parseMaze('', rows);
  return [
    ...houseFaults(maze, rows),
    ...maze.terrain.flatMap((_, tile) => (isOpen(maze, tile) ? tileFaults(maze, tile) : [])),
  ];
}
