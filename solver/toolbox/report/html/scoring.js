// Scores rows with a model of spec/model.md. A cell is a number, the index of a level, or null if
// it is missing. A row that cannot be scored gives NaN. ACTIVATIONS, the function of each
// activation by its name, is written above this script.

// The Johnson transform of spec/02-johnson.md.
function transformed({family, gamma, delta, location, scale, clamp}, value) {
  const above = (clamp ? Math.min(Math.max(value, clamp[0]), clamp[1]) : value) - location;
  if (family === "su") return gamma + delta * Math.asinh(above / scale);
  const below = scale - above;
  return above > 0 && below > 0 ? gamma + delta * Math.log(above / below) : NaN;
}

function mayBeMissing(input) {
  return "mean" in input || Boolean(input.missing_level);
}

// DESIGN-ROW: the elements of one input.
function elementsOf(input, cell) {
  if (input.type === "categorical") {
    const last = input.levels.length - (input.missing_level ? 0 : 1);
    const level = cell ?? last;
    const elements = Array(last).fill(level === last ? -1 : 0);
    if (level < last) elements[level] = 1;
    return elements;
  }
  let value = input.mean;
  if (cell !== null) value = input.transform ? transformed(input.transform, cell) : cell;
  return input.indicator ? [value, cell === null ? 1 : 0] : [value];
}

// Adds to each node's sum its weights, from `first` on, times the values.
function added(sums, weights, values, first = 0) {
  return weights.map((own, node) => {
    let sum = sums[node];
    for (let index = 0; index < values.length; ++index) sum += own[first + index] * values[index];
    return sum;
  });
}

function interceptsOf(weights) {
  return weights.map((own) => own[own.length - 1]);
}

// NET-PROBABILITY
function probabilitiesOf(logOdds) {
  const largest = logOdds.reduce((one, other) => Math.max(one, other), 0);
  const odds = [...logOdds, 0].map((value) => Math.exp(value - largest));
  const total = odds.reduce((one, other) => one + other);
  return odds.map((value) => value / total);
}

// NET-PREDICT, as a function of the cell of one input, with the others held at `cells`. It gives a
// list for each response: its prediction, or its probabilities.
function predictorFor(model, cells, varied) {
  const reading = model.hidden[0].weights;
  const design = model.inputs.map((input, index) => elementsOf(input, cells[index]));
  const first = design.slice(0, varied).flat().length;
  design[varied].fill(0);
  const others = added(interceptsOf(reading), reading, design.flat());
  return (cell) => {
    let sums = added(others, reading, elementsOf(model.inputs[varied], cell), first);
    model.hidden.forEach(({activations}, layer) => {
      const nodes = sums.map((sum, node) => ACTIVATIONS[activations[node]](sum));
      const next = model.hidden[layer + 1]?.weights ?? model.output;
      sums = added(interceptsOf(next), next, nodes);
    });
    return model.responses.map(({levels}) =>
      levels ? probabilitiesOf(sums.splice(0, levels.length - 1)) : sums.splice(0, 1));
  };
}
