// What we add to the monograph's search. The rest of the solver knows of this folder only through
// this function. FIT-SEARCH in spec/09-fitting.md lists the aids, and
// ctest/benchmarks/search_aids.py shows what each is worth.
#pragma once

#include "neuralspec/fit/plain_fit.hpp"

namespace neuralspec {

// Takes the place of plain_search(), and is made of the same steps.
Outcome aided_search(const Tour& tour, Search& search);

}  // namespace neuralspec
