"""Results do not depend on how OpenBLAS or NLopt was built or set up, or else it is said."""
import os
import random
import unittest

from support import PENGUINS, Scratch
from support.preloading import preloading

# As libopenblas0-openmp behaves. At the exit it tells OpenMP's count, which such an OpenBLAS
# follows, and copies the process's status, which has the number of threads.
BLAS_ON_OPENMP = r"""
#include <omp.h>
#include <stdio.h>
extern "C" void openblas_set_num_threads(int count) { omp_set_num_threads(count); }
__attribute__((destructor)) static void tell() {
  fprintf(stderr, "OpenBLAS: %d\n", omp_get_max_threads());
  FILE* status = fopen("/proc/self/status", "r");
  for (int letter; (letter = getc(status)) != EOF;) putc(letter, stderr);
  fclose(status);
}
"""
NLOPT_WITHOUT_LBFGS = """
#include <nlopt.h>
nlopt_result nlopt_optimize(nlopt_opt, double*, double*) { return NLOPT_INVALID_ARGS; }
"""


class SystemLibraries(Scratch):
    def test_a_fit_keeps_its_threads_where_openblas_shares_their_count(self):
        env = {**preloading(self, BLAS_ON_OPENMP, "-fopenmp"),
               "OMP_NUM_THREADS": "3", "OPENBLAS_NUM_THREADS": "1"}
        told = self.neuralref("fit", PENGUINS, "--y", "species", "--tours", 3, env=env).stderr
        self.assertIn("OpenBLAS: 1\n", told)
        self.assertIn("Threads:\t3\n", told)

    def test_components_have_the_same_bytes_at_any_blas_thread_count(self):
        draw = random.Random(1)
        rows = [[f"x{j}" for j in range(150)]]
        rows += [[str(draw.gauss(0, 1)) for _ in rows[0]] for _ in range(400)]
        self.write("wide.csv", "".join(",".join(row) + "\n" for row in rows))
        one, two = (self.neuralref("pca", "wide.csv", "--json", "-",
                                   env={**os.environ, "OPENBLAS_NUM_THREADS": count}).stdout
                    for count in "12")
        self.assertTrue(one == two)

    def test_an_nlopt_without_lbfgs_is_named_and_gives_no_model(self):
        env = preloading(self, NLOPT_WITHOUT_LBFGS)
        for command in ("fit", "legacy", "tune"):
            done = self.neuralref(command, PENGUINS, "--y", "body_mass_g", "--model", "model.json",
                                  env=env, status=1)
            self.assertIn("NLopt refused to run L-BFGS", done.stderr)
            self.assertFalse((self.folder / "model.json").exists())


if __name__ == "__main__":
    unittest.main()
