// Seeded random cases, judged against the reference solver.
#pragma once

#include <cstdint>
#include <functional>

#include "neuralspec/harness/suite/spec.hpp"

namespace neuralspec {

// `per_op` cases for every formula and decision op, at each level that uses the op. Each has its
// clauses, kind and level, an id "generated.OP.LEVEL.N", and the reference's reply as its golden.
// A case depends on the seed and its id alone, so one can be run again without the others.
std::vector<Case> generate_cases(const Spec& spec, std::uint64_t seed, std::size_t per_op);

// The same fit case on other random numbers: another seed for the fit and for any drawn data.
Case reseeded(const Case& fit_case, std::uint64_t seed);

// A smaller, plainer generated case on which `still_fails` holds, with its own golden.
Case shrink(const Spec& spec, const Case& failing,
            const std::function<bool(const Case&)>& still_fails);

}  // namespace neuralspec
