/** Fits a network's output, read as the log of the odds, to chances: back-propagation of the cross-entropy, with Adam. */
import { type Network, run } from '../packages/rules/src/darts/cricket/strategy/network.ts';
import { itemAt } from '../packages/rules/src/lists.ts';

/** Some inputs, and the chance that they should give. */
export interface Example {
  readonly features: Float64Array;
  readonly chance: number;
}

/** How much of Adam's two running means each step keeps. */
const KEEP_SLOPE = 0.9;
const KEEP_SQUARE = 0.999;

/** The slope of a unit's rectifier, from what it gave. */
function steepnessAt(output: number): number {
  return output ** 2 / (output ** 2 + 1 / 4);
}

/** Returns a function that moves the network's weights one step towards a batch of examples. */
export function fitterFor(network: Network): (batch: readonly Example[], rate: number) => void {
  const layers = network.map(({ weights, outputs }) => ({
    weights,
    outputs,
    errors: new Float64Array(outputs.length),
    slopes: new Float64Array(weights.length),
    meanSlopes: new Float64Array(weights.length),
    meanSquares: new Float64Array(weights.length),
  }));
  let steps = 0;

  function addSlopes({ features, chance }: Example): void {
    itemAt(layers, layers.length - 1).errors[0] = 1 / (1 + Math.exp(-run(network, features))) - chance;
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const { weights, outputs, errors, slopes } = itemAt(layers, layer);
      const below = layer > 0 ? layers[layer - 1] : undefined;
      const inputs = below?.outputs ?? features;
      below?.errors.fill(0);
      for (let unit = 0; unit < errors.length; unit++) {
        const error = (errors[unit] ?? 0) * (errors.length === 1 ? 1 : steepnessAt(outputs[unit] ?? 0));
        let at = unit * (inputs.length + 1);
        for (let input = 0; input < inputs.length; input++, at++) {
          slopes[at] = (slopes[at] ?? 0) + error * (inputs[input] ?? 0);
          if (below) below.errors[input] = (below.errors[input] ?? 0) + error * (weights[at] ?? 0);
        }
        slopes[at] = (slopes[at] ?? 0) + error;
      }
    }
  }

  return (batch, rate) => {
    for (const example of batch) addSlopes(example);
    steps++;
    const stride = (rate * Math.sqrt(1 - KEEP_SQUARE ** steps)) / (1 - KEEP_SLOPE ** steps);
    for (const { weights, slopes, meanSlopes, meanSquares } of layers) {
      for (let at = 0; at < weights.length; at++) {
        const slope = slopes[at] ?? 0;
        const mean = KEEP_SLOPE * (meanSlopes[at] ?? 0) + (1 - KEEP_SLOPE) * slope;
        const square = KEEP_SQUARE * (meanSquares[at] ?? 0) + (1 - KEEP_SQUARE) * slope * slope;
        meanSlopes[at] = mean;
        meanSquares[at] = square;
        weights[at] = (weights[at] ?? 0) - (stride * mean) / (Math.sqrt(square) + 1e-8);
      }
      slopes.fill(0);
    }
  };
}
