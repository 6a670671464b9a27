"""What ./run installs and calls, seen through stand-ins for the system's programs."""
import shutil
import unittest

from support import ROOT, Scratch

RECORD = 'echo "${0##*/} $*" >> "$CALLS"'
TESTS = """add_test(first note first)
add_test(second note second)
add_test(long note long)
set_tests_properties(long PROPERTIES LABELS slow)
"""


def tests_in(calls):
    return sorted(call.split()[1] for call in calls if call.startswith("note "))


class Run(Scratch):
    def setUp(self):
        super().setUp()
        self.script = self.write("a checkout/run", (ROOT / "run").read_text())
        self.write("a checkout/build/bin/neuralcert", f"#!/bin/bash\n{RECORD}\n").chmod(0o755)
        for name in ("apt-get", "sudo", "cmake", "note"):
            self.stand_in(name, RECORD)
        self.stand_in("id", 'echo "$USER_ID"')
        self.stand_in("dpkg-query", '[[ " $MISSING " != *" ${*: -1} "* ]] && echo installed')
        for name in ("dirname", "readlink", "getconf", "grep", "env", "ctest"):
            (self.folder / "path" / name).symlink_to(shutil.which(name))
        shutil.copy(ROOT / "CMakePresets.json", self.script.parent)
        self.write("a checkout/build/CTestTestfile.cmake", TESTS)

    def stand_in(self, name, script):
        self.write(f"path/{name}", f"#!/bin/bash\n{script}\n").chmod(0o755)

    def run_job(self, *words, missing="", user=0, status=0):
        """Gives the calls that ./run made, and its standard error."""
        calls = self.write("calls", "")
        done = self.run_program("/bin/bash", self.script, *words, status=status, env={
            "PATH": str(self.folder / "path"), "CALLS": str(calls), "MISSING": missing,
            "USER_ID": str(user), "CMAKE_BUILD_PARALLEL_LEVEL": "3"})
        return calls.read_text().splitlines(), done.stderr

    def test_with_no_job_it_builds_and_checks_from_any_folder(self):
        calls, _ = self.run_job()
        self.assertEqual([call.split()[0] for call in calls],
                         ["cmake", "cmake", "neuralcert", "neuralcert"])
        self.assertEqual([("check" in call, "--engine plain" in call) for call in calls[2:]],
                         [(True, False), (True, True)])

    def test_build_installs_only_what_it_lacks_and_needs(self):
        calls, _ = self.run_job("build", missing="libfmt-dev r-base-core clang python3-numpy")
        self.assertRegex(calls[0], "^apt-get update")
        self.assertRegex(calls[1], "^apt-get install .*--no-install-recommends libfmt-dev$")
        self.assertIn("-DNEURALSPEC_TESTS=OFF", calls[2])

    def test_test_installs_more_and_passes_its_options_on(self):
        calls, _ = self.run_job("test", "-R", "second", missing="libfmt-dev r-base-core clang")
        self.assertRegex(calls[1], " libfmt-dev r-base-core$")
        self.assertEqual(tests_in(calls), ["second"])

    def test_slow_runs_what_test_leaves_out(self):
        self.assertEqual(tests_in(self.run_job("test")[0]), ["first", "second"])
        self.assertEqual(tests_in(self.run_job("slow")[0]), ["long"])

    def test_mutants_installs_its_compiler_and_passes_its_options_on(self):
        self.write("a checkout/ctest/mutation/__main__.py", "import sys; sys.exit(str(sys.argv))")
        calls, message = self.run_job("mutants", "--seed", "7", missing="clang mypy", status=1)
        self.assertRegex(calls[1], " clang$")
        self.assertIn("-DNEURALSPEC_TESTS=ON", calls[2])
        self.assertIn("'--jobs', '3', '--seed', '7'", message)

    def test_it_uses_sudo_when_not_root_and_only_to_install(self):
        calls, _ = self.run_job("build", missing="cmake", user=1000)
        self.assertEqual([call.split()[0] for call in calls], ["sudo", "sudo", "cmake", "cmake"])
        calls, _ = self.run_job("build", user=1000)
        self.assertEqual([call.split()[0] for call in calls], ["cmake", "cmake"])

    def test_without_sudo_it_gives_the_command(self):
        (self.folder / "path/sudo").unlink()
        calls, message = self.run_job(missing="cmake g++", user=1000, status=1)
        self.assertEqual(calls, [])
        self.assertIn("apt-get install g++ cmake\n", message)

    def test_on_another_system_it_names_the_packages_and_goes_on(self):
        (self.folder / "path/apt-get").unlink()
        calls, message = self.run_job("build")
        self.assertIn("libarmadillo-dev", message)
        self.assertEqual(len(calls), 2)

    def test_a_failed_step_ends_it(self):
        self.stand_in("cmake", "exit 7")
        self.assertEqual(self.run_job(status=7)[0], [])

    def test_a_wrong_call_gets_the_usage(self):
        for words in (["tset"], ["build", "more"], ["fuzz", "soon"]):
            calls, message = self.run_job(*words, status=2)
            self.assertEqual(calls, [])
            self.assertIn("Usage", message)


if __name__ == "__main__":
    unittest.main()
