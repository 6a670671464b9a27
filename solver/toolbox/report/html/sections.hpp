// The sections of the HTML report, as markup.
#pragma once

#include "neuralspec/report/html/page.hpp"
#include "neuralspec/report/report.hpp"

namespace neuralspec::html {

// The command, and what its script added. Nothing if there was no command.
std::string command_section(const Invocation& invocation);

// What shaped the model and which rows it met. `settings` are further rows for the first table.
std::string model_and_rows_section(const Report& report, const Cells& settings);

// Robust fitting, missing-value coding, transforms and the engine: each a name and its value.
Cells preparation_settings(const FitOptions& options);

// Each column with its coding and its reference level.
std::string coding_section(const Report& report);

// Every weight.
std::string weights_section(const Report& report);

// Edges are drawn by their weight on the scaled design; those of weight 0 are absent.
std::string network_section(const Report& report);

// How a fit went: its boosting stages, tours, trials, iterates and folds.
std::string history_section(const Report& report);

// The measures of one response, with its residual plots or its confusion matrices, ROC and lift.
std::string response_section(const Report& report, std::size_t response, bool with_plots);

// Variable importance, and a profile against each input, for the first `responses` responses.
std::string effects_section(const Report& report, std::size_t responses);

// The levels of a categorical response that get a colour: the commonest, in their order.
arma::uvec plotted_levels(const Report& report, std::size_t response);

// The positions of the `most` largest values, in increasing position.
arma::uvec largest_in_order(const arma::vec& values, arma::uword most);

}  // namespace neuralspec::html
