#pragma once

#include <filesystem>

#include "neuralspec/formulas/model.hpp"

namespace neuralspec {

inline constexpr std::size_t kMostModelBytes = std::size_t{256} << 20U;

// The text of a model file: JSON with one input, node or response on each line. It holds no time,
// path or thread count, and every number round-trips.
std::string model_text(const Model& model);

// Throws Error for text that is cut short, does not hang together, or is of a newer version.
Model parse_model(std::string_view text);

void save_model(const Model& model, const std::filesystem::path& path);

// As parse_model, with the file's name in each message.
Model load_model(const std::filesystem::path& path);

}  // namespace neuralspec
