#pragma once

// Compiles a function for three instruction sets, of which the loader picks the best that the
// processor can run. ARM's baseline already has vectors.
#if defined(__x86_64__) && !defined(__clang__)
#define NEURALSPEC_CLONES \
  __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define NEURALSPEC_CLONES
#endif
