#include <algorithm>
#include <cctype>

#include "neuralspec/formulas/design.hpp"
#include "neuralspec/io/export/export.hpp"
#include "neuralspec/io/export/source_text.hpp"

namespace neuralspec {
namespace exporting {
namespace {

// In both pieces, @ stands for the prefix.
constexpr std::string_view kCHead =
    R"c(/* A neural network, written by neuralref export. It is C99; link with -lm.
 *
 * The input named @_inputs[i] is read from numbers[i] if it is continuous, and from labels[i]
 * (UTF-8) if it is categorical. A missing cell is NAN, NULL or "".
 * predictions[j] gets the column named @_columns[j]. most_likely[r] gets the most likely level
 * of response r, or NULL for a continuous one. Both lists of names end with NULL.
 *
 * The result is 0, or says why the row has no prediction: 1 for an unknown level, 2 for a missing
 * cell, 3 for a value outside the bounds of a transform. Every prediction is then NAN or NULL.
 */
#include <math.h>
#include <stddef.h>
#include <string.h>

extern const char *const @_inputs[];
extern const char *const @_columns[];
int @_predict(const double *numbers, const char *const *labels, double *predictions,
    const char **most_likely);

enum { SCORED, UNKNOWN_LEVEL, MISSING_INPUT, OUT_OF_BOUNDS };
enum kind { PLAIN, JOHNSON_SU, JOHNSON_SB, CATEGORICAL };

struct input {
  enum kind kind;
  int elements;       /* of the design row */
  int allows_missing; /* through `mean`, or as one more level */
  const char *const *levels;
  double mean, gamma, delta, location, scale, low, high;
};

struct layer {
  int reads, nodes;
  const char *activations; /* a letter for each node, which activate() reads */
  const double *weights;   /* a row for each node, which ends with its intercept */
};

struct response {
  int columns;
  const char *const *levels;
};

)c";

constexpr std::string_view kCBody = R"c(
static int code_number(const struct input *input, double x, double *elements) {
  double above, below;
  if (input->elements == 2) elements[1] = isnan(x) ? 1 : 0;
  elements[0] = isnan(x) ? input->mean : x;
  if (isnan(x)) return input->allows_missing ? SCORED : MISSING_INPUT;
  if (input->kind == PLAIN) return SCORED;
  above = fmin(fmax(x, input->low), input->high) - input->location;
  below = input->scale - above;
  if (input->kind == JOHNSON_SB && (above <= 0 || below <= 0)) return OUT_OF_BOUNDS;
  x = input->kind == JOHNSON_SU ? asinh(above / input->scale) : log(above / below);
  elements[0] = input->gamma + input->delta * x;
  return SCORED;
}

static int code_label(const struct input *input, const char *label, double *elements) {
  const int missing = label == NULL || label[0] == '\0';
  int level = 0, element;
  if (missing && !input->allows_missing) return MISSING_INPUT;
  while (input->levels[level] && (missing || strcmp(input->levels[level], label) != 0)) ++level;
  if (!missing && input->levels[level] == NULL) return UNKNOWN_LEVEL;
  for (element = 0; element < input->elements; ++element) {
    elements[element] = level == input->elements ? -1 : level == element;
  }
  return SCORED;
}

static void forward(const struct layer *layer, const double *values, double *nodes) {
  const double *weight = layer->weights;
  int node, value;
  for (node = 0; node < layer->nodes; ++node) {
    double z = 0;
    for (value = 0; value < layer->reads; ++value) z += *weight++ * values[value];
    z += *weight++;
    nodes[node] = activate(layer->activations[node], z);
  }
}

/* Gives the index of the most likely level. */
static int softmax(const double *log_odds, int levels, double *probabilities) {
  double greatest = 0, total = 0;
  int level, best = 0;
  for (level = 0; level + 1 < levels; ++level) greatest = fmax(greatest, log_odds[level]);
  for (level = 0; level < levels; ++level) {
    total += probabilities[level] = exp((level + 1 < levels ? log_odds[level] : 0) - greatest);
  }
  for (level = 0; level < levels; ++level) {
    probabilities[level] /= total;
    if (probabilities[level] > probabilities[best]) best = level;
  }
  return best;
}

int @_predict(const double *numbers, const char *const *labels, double *predictions,
    const char **most_likely) {
  double values[2][WIDEST] = {{0}};
  double *next = values[0];
  int index;
  for (index = 0; @_columns[index]; ++index) predictions[index] = NAN;
  for (index = 0; index < RESPONSES; ++index) most_likely[index] = NULL;
  for (index = 0; index < INPUTS; ++index) {
    const struct input *input = &inputs[index];
    const int fault = input->kind == CATEGORICAL ? code_label(input, labels[index], next)
                                                 : code_number(input, numbers[index], next);
    if (fault) return fault;
    next += input->elements;
  }
  for (index = 0; index < LAYERS; ++index) {
    next = values[(index + 1) % 2];
    forward(&layers[index], values[index % 2], next);
  }
  for (index = 0; index < RESPONSES; ++index) {
    const struct response *response = &responses[index];
    if (response->levels) {
      most_likely[index] = response->levels[softmax(next, response->columns, predictions)];
      next += response->columns - 1;
    } else {
      *predictions = *next++;
    }
    predictions += response->columns;
  }
  return SCORED;
}
)c";

// Octal escapes end after three digits, and a question mark could start a trigraph.
std::string c_text(std::string_view text) {
  std::string result = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    const bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    result += plain ? std::string(1, character) : fmt::format("\\{:03o}", byte);
  }
  return result + '"';
}

std::string c_list(const std::string& name, const Texts& texts) {
  std::string code = fmt::format("const char *const {}[] = {{", name);
  for (const std::string& text : texts) code += c_text(text) + ", ";
  return code + "NULL};\n";
}

std::string c_input(const Input& input, const std::string& levels) {
  const Johnson transform = input.transform.value_or(Johnson{});
  const char* kind = input.type == Type::categorical  ? "CATEGORICAL"
                     : !input.transform               ? "PLAIN"
                     : transform.family == Family::su ? "JOHNSON_SU"
                                                      : "JOHNSON_SB";
  const auto& clamp = transform.clamp;
  return fmt::format(
      "  {{{}, {}, {:d}, {}, {}, {}, {}, {}, {}, {}}},\n", kind, element_count(input),
      input.mean || input.missing_level, levels, literal(input.mean.value_or(0)),
      literal(transform.gamma), literal(transform.delta), literal(transform.location),
      literal(transform.scale),
      clamp ? literal((*clamp)[0]) + ", " + literal((*clamp)[1]) : "-INFINITY, INFINITY");
}

// The lists of names and levels, and the tables of the inputs and responses.
std::string c_columns(const Model& model, const std::string& prefix) {
  std::string lists;
  int count = 0;
  const auto levels_of = [&](const auto& column) -> std::string {
    if (column.type == Type::continuous) return "NULL";
    std::string name = fmt::format("levels_{}", ++count);
    lists += "static " + c_list(name, column.levels);
    return name;
  };
  Texts inputs;
  Texts columns;
  std::string tables = "static const struct input inputs[] = {\n";
  for (const Input& input : model.inputs) {
    inputs.push_back(input.name);
    tables += c_input(input, levels_of(input));
  }
  if (inputs.empty()) tables += c_input({}, "NULL");  // C has no empty array
  tables += "};\n\nstatic const struct response responses[] = {\n";
  for (const Response& response : model.responses) {
    const Texts own = number_columns(response);
    columns.insert(columns.end(), own.begin(), own.end());
    tables += fmt::format("  {{{}, {}}},\n", own.size(), levels_of(response));
  }
  return c_list(prefix + "_inputs", inputs) + c_list(prefix + "_columns", columns) + lists + '\n' +
         tables + "};\n";
}

struct CNode {
  char letter;
  std::string_view value;
};

CNode c_node(Activation activation) {
  switch (activation) {
    case Activation::tanh:
      return {'t', "tanh(z)"};
    case Activation::linear:
      return {'l', "z"};
    case Activation::gaussian:
      return {'g', "exp(-z * z)"};
  }
  return {};
}

std::string c_activations() {
  std::string cases;
  for (const Activation activation : every<Activation>()) {
    const CNode node = c_node(activation);
    cases += fmt::format("    case '{}': return {};\n", node.letter, node.value);
  }
  return "\nstatic double activate(char activation, double z) {\n  switch (activation) {\n" +
         cases + "  }\n  return NAN;\n}\n";
}

// The outputs are one more layer, of linear nodes.
std::string c_layers(const Model& model) {
  std::vector<Layer> layers = model.network.hidden;
  const arma::mat& output = model.network.output;
  layers.push_back({std::vector(output.n_rows, Activation::linear), output});
  std::string code;
  std::string table;
  arma::uword widest = 0;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const arma::mat& weights = layers[index].weights;
    std::string letters;
    code += fmt::format("\nstatic const double weights_{}[] = {{\n", index + 1);
    for (arma::uword node = 0; node < weights.n_rows; ++node) {
      letters += c_node(layers[index].activations[node]).letter;
      code += "  " + listed_row(weights, node) + ",\n";
    }
    code += "};\n";
    table += fmt::format("  {{{}, {}, \"{}\", weights_{}}},\n", weights.n_cols - 1, weights.n_rows,
                         letters, index + 1);
    widest = std::max({widest, weights.n_rows, weights.n_cols});
  }
  return fmt::format(
      "{}\nstatic const struct layer layers[] = {{\n{}}};\n\n"
      "enum {{ INPUTS = {}, LAYERS = {}, RESPONSES = {}, WIDEST = {} }};\n",
      code, table, model.inputs.size(), layers.size(), model.responses.size(), widest);
}

std::string with_prefix(std::string_view piece, const std::string& prefix) {
  std::string code;
  for (const char character : piece) code += character == '@' ? prefix : std::string(1, character);
  return code;
}

}  // namespace
}  // namespace exporting

std::string c_code(const Model& model, const std::string& prefix) {
  const auto is_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  require(std::ranges::all_of(prefix, is_word) &&
              std::isalpha(static_cast<unsigned char>(prefix[0])) != 0,
          Fault::invalid_argument, "a prefix is a letter and then letters, digits or underscores");
  exporting::check_texts(model);
  return exporting::with_prefix(exporting::kCHead, prefix) + exporting::c_columns(model, prefix) +
         exporting::c_layers(model) + exporting::c_activations() +
         exporting::with_prefix(exporting::kCBody, prefix);
}

}  // namespace neuralspec
