# Mutants that change no result beyond rounding, and at most cost time or memory. The reasons are
# model-labelled arguments, not proofs. Each entry starts with the id that `./run mutants` prints.
version: 1
equivalent: []
