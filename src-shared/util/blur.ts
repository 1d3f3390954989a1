/** Mixes each value of a picture with its eight neighbours, in the ratio 1:2:1 each way. The border is repeated. */
export function blurred(values: Float32Array, width: number): Float32Array {
  const [across, result] = [new Float32Array(values.length), new Float32Array(values.length)];
  for (let first = 0; first < values.length; first += width) {
    const last = first + width - 1;
    for (let at = first; at <= last; at++)
      across[at] = (values[Math.max(first, at - 1)] + 2 * values[at] + values[Math.min(last, at + 1)]) / 4;
  }
  for (let at = 0; at < values.length; at++) {
    const above = across[at < width ? at : at - width];
    const below = across[at + width < values.length ? at + width : at];
    result[at] = (above + 2 * across[at] + below) / 4;
  }
  return result;
}
