/** Rates every aim at once. Each cell of a grid takes the cost of its bed, and a Gaussian blur applies the scatter. */
import { itemAt } from '../../lists.ts';
import { BEDS, bedAt } from './geometry.ts';

/** A square grid centred on the bull, row by row from the top. */
export interface Heat {
  /** The cells along a side. */
  readonly size: number;
  /** From the bull to the middle of an edge: half the grid's width. */
  readonly extentMm: number;
  /** How many turns worse than the best it is to aim at each cell's centre. In a duel, lost win chance on that scale. */
  readonly values: Float32Array;
}

const SIZE = 200;
const CELL_MM = 2;
const EXTENT_MM = (SIZE * CELL_MM) / 2;
const SAMPLES_PER_SIDE = 2;
const SAMPLES = SAMPLES_PER_SIDE ** 2;
const BLUR_SIGMAS = 4;

let sampledBeds: Uint8Array | undefined;

/** The beds under a few spots in each cell, since wires cut through cells. */
function sampleBeds(): Uint8Array {
  const indexOf = new Map(BEDS.map((bed, index) => [bed, index]));
  const mm = (cell: number, sample: number): number => (cell + (sample + 0.5) / SAMPLES_PER_SIDE) * CELL_MM - EXTENT_MM;
  return new Uint8Array(SIZE * SIZE * SAMPLES).map((_, index) => {
    const [cell, sample] = [Math.floor(index / SAMPLES), index % SAMPLES];
    const x = mm(cell % SIZE, sample % SAMPLES_PER_SIDE);
    const y = -mm(Math.floor(cell / SIZE), Math.floor(sample / SAMPLES_PER_SIDE));
    return indexOf.get(bedAt([x, y])) ?? 0;
  });
}

function kernelFor(sigma: number): Float64Array {
  const reach = Math.ceil((BLUR_SIGMAS * sigma) / CELL_MM);
  const bell = Float64Array.from({ length: 2 * reach + 1 }, (_, index) =>
    index === reach ? 1 : Math.exp(-((((index - reach) * CELL_MM) / sigma) ** 2) / 2),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  return bell.map((weight) => weight / total);
}

/** Blurs along the rows and swaps rows for columns, so that doing it twice blurs both ways. Beyond the grid is 0. */
function blurAndTurn(grid: Float64Array, kernel: Float64Array): Float64Array {
  const reach = (kernel.length - 1) / 2;
  const blurred = new Float64Array(grid.length);
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const last = Math.min(SIZE - 1, column + reach);
      let sum = 0;
      for (let other = Math.max(0, column - reach); other <= last; other++) {
        sum += (grid[row * SIZE + other] ?? 0) * (kernel[other - column + reach] ?? 0);
      }
      blurred[column * SIZE + row] = sum;
    }
  }
  return blurred;
}

/** How far each aim falls short of `best`, given the turns that follow each bed. An aim that beats it shows as 0. */
export function heatOf(turnsByBed: readonly number[], sigma: number, best: number): Heat {
  sampledBeds ??= sampleBeds();
  const afterMiss = itemAt(turnsByBed, BEDS.indexOf('MISS'));
  const painted = new Float64Array(SIZE * SIZE);
  for (let index = 0; index < sampledBeds.length; index++) {
    const cell = Math.floor(index / SAMPLES);
    painted[cell] = (painted[cell] ?? 0) + ((turnsByBed[sampledBeds[index] ?? 0] ?? 0) - afterMiss) / SAMPLES;
  }
  const kernel = kernelFor(sigma);
  const blurred = blurAndTurn(blurAndTurn(painted, kernel), kernel);
  const values = new Float32Array(blurred.map((turns) => Math.max(0, turns + afterMiss - best)));
  return { size: SIZE, extentMm: EXTENT_MM, values };
}
