/** A small neural network: layers of smoothly rectified units (squareplus), and then one plain output. */

/** Each layer's weights, unit by unit: one for each input, and then the bias. */
export type Network = readonly Layer[];

/** One layer of a network. */
export interface Layer {
  readonly weights: Float64Array;
  /** What its units gave on the latest run. Kept here so that a run allocates nothing, and fitting can read them. */
  readonly outputs: Float64Array;
}

/** A network with these widths, from its inputs to its output. `nextWeight` gives each weight in turn. */
export function networkOf(widths: readonly number[], nextWeight: (inputs: number) => number): Network {
  return widths.slice(1).map((units, layer) => {
    const inputs = widths[layer] ?? 0;
    const weights = new Float64Array(units * (inputs + 1)).map(() => nextWeight(inputs));
    return { weights, outputs: new Float64Array(units) };
  });
}

/** The network's output for some inputs. */
export function run(network: Network, features: Float64Array): number {
  let inputs = features;
  for (const { weights, outputs } of network) {
    const isLast = outputs.length === 1;
    for (let unit = 0, at = 0; unit < outputs.length; unit++) {
      let sum = 0;
      for (let input = 0; input < inputs.length; input++) sum += (weights[at++] as number) * (inputs[input] as number);
      sum += weights[at++] as number;
      outputs[unit] = isLast ? sum : (sum + Math.sqrt(sum * sum + 1)) / 2;
    }
    inputs = outputs;
  }
  return inputs[0] ?? 0;
}
