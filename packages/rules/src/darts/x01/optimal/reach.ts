/** The beds that a dart can land in. Leaving out the rest makes every sum over them several times shorter. */
import { itemAt } from '../../../lists.ts';

/** Some indexes in `BEDS`, likeliest first, and the chance of each. */
export interface Reach {
  readonly beds: Uint8Array;
  readonly chances: Float64Array;
}

/** A chance that is too small to change any choice. */
export const NEGLIGIBLE_CHANCE = 1e-9;

/** The reach of a dart that has these chances of each bed. */
export function reachOf(all: Float64Array): Reach {
  const beds = Uint8Array.from(all.keys()).filter((bed) => itemAt(all, bed) > NEGLIGIBLE_CHANCE);
  beds.sort((one, other) => itemAt(all, other) - itemAt(all, one));
  const total = beds.reduce((sum, bed) => sum + itemAt(all, bed), 0);
  return { beds, chances: Float64Array.from(beds, (bed) => itemAt(all, bed) / total) };
}

/** The mean of a value for each of `BEDS`. */
export function meanOver({ beds, chances }: Reach, byBed: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < beds.length; index++) sum += (chances[index] ?? 0) * (byBed[beds[index] ?? 0] ?? 0);
  return sum;
}

/** The mean of a cost for each of `BEDS`, none below 0. It stops adding once the sum has passed `limit`. */
export function costUpTo(limit: number, { beds, chances }: Reach, byBed: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < beds.length && sum <= limit; index++) {
    sum += (chances[index] as number) * (byBed[beds[index] as number] as number);
  }
  return sum;
}
