"""docs/install.md, and what it leaves behind once the sources are gone.

It all rests on one build of a scratch checkout, so it is one test in steps.
"""
import json
import re
import shutil
import unittest

from support.checkout import Checkout, blocks_of

SUITE_USER = """cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES NONE)
find_package(neuralspec 1.0 REQUIRED COMPONENTS ${COMPONENT})
enable_testing()
neuralspec_add_suite(right COMMAND python3 "it's right.py" OPTIONS --case network.*)
neuralspec_add_suite(wrong COMMAND python3 wrong.py OPTIONS --case network.*)
neuralspec_add_suite(reference COMMAND neuralspec::neuralref serve OPTIONS --case pca.*)
"""
QUIET_USER = """cmake_minimum_required(VERSION 3.25)
project(quiet LANGUAGES ${LANGUAGE})
find_package(neuralspec ${WORDS})
set(programs 0)
if(TARGET neuralspec::neuralref)
  set(programs 1)
endif()
message(STATUS
  "found ${neuralspec_FOUND}, programs ${programs}, libraries ${neuralspec_libraries_FOUND}")
"""


class Install(Checkout):
    def test_install(self):
        self.reuse_objects()
        self.env["HOME"] = str(self.folder / "home")
        # Nothing is installed on this machine: apt only works out whether it could be.
        self.stand_in("sudo", 'test "$1 $2" = "apt install" && exec apt-get --simulate "${@:2}"')
        output = self.shell("set -x\n" + "".join(blocks_of("docs/install.md"))).stdout
        self.assertEqual(output.count("0 tests failed out of 2"), 2, output)
        self.assertIn("Inst neuralspec", output)

        with self.subTest("a fetched neuralspec installs nothing"):
            self.shell("cmake --install build-fetched --prefix nothing && test ! -e nothing")
        package = shutil.move(next(self.top.glob("build/*.deb")), self.folder)
        moved = (self.folder / "home/.local").rename(self.folder / "moved tree")
        shutil.rmtree(self.top)
        self.top = self.folder
        with self.subTest("the moved tree"):
            self.check_tree(moved)
            self.check_libraries(moved)
            self.check_absent_dependencies(moved)
        with self.subTest("the package"):
            self.run_program("dpkg-deb", "--extract", package, "unpacked")
            self.check_tree(self.folder / "unpacked/usr")
            self.check_dependencies(package, self.folder / "unpacked/usr")
            self.check_suite_function(self.folder / "unpacked/usr")

    def check_tree(self, tree):
        self.run_program(tree / "bin/neuralcert", "check", "--kind", "decision", "--json", "c.json")
        self.assertEqual({case["status"] for case in self.read_json("c.json")["cases"]}, {"pass"})
        # Every clause, tolerance and case arrived.
        self.run_program(tree / "bin/neuralcert", "lock", "--check")
        self.assertTrue((tree / "share/neuralspec/docs/install.md").is_file())
        self.assertIn("Used by permission.", (tree / "share/doc/neuralspec/notices.md").read_text())
        self.assertIn("Redistributions in binary form",
                      (tree / "share/doc/neuralspec/libcli11-dev.copyright").read_text())
        self.assertEqual([path for path in tree.rglob("*") if path.is_symlink()], [])
        for file in tree.rglob("*.cmake"):
            self.assertNotRegex(file.read_text(), f"{re.escape(str(self.folder))}|/usr/lib/")

    def check_libraries(self, tree):
        """All the headers compile together, and all the libraries link, also as a shared one."""
        headers = sorted(tree.glob("include/neuralspec/**/*.hpp"))
        self.write("all/main.cpp", "".join(
            f'#include "{header.relative_to(tree / "include")}"\n' for header in headers)
            + 'int main() { return neuralspec::answer("hello", {}).contains("result") ? 0 : 1; }\n')
        self.write("all/CMakeLists.txt", """cmake_minimum_required(VERSION 3.25)
            project(all LANGUAGES CXX)
            find_package(neuralspec REQUIRED)
            find_package(neuralspec REQUIRED)
            add_executable(main main.cpp)
            target_link_libraries(main neuralspec::protocol neuralspec::report)
            add_library(shared SHARED shared.cpp)
            target_link_libraries(shared neuralspec::protocol neuralspec::report)""")
        self.write("all/shared.cpp", """#include "neuralspec/protocol/serve.hpp"
            bool greets() { return neuralspec::answer("hello", {}).contains("result"); }""")
        self.shell(f"cmake -S all -B all/build -DCMAKE_PREFIX_PATH='{tree}'\n"
                   "cmake --build all/build && all/build/main")

    def check_absent_dependencies(self, tree):
        """Only REQUIRED makes an error of one, and a package that is not found leaves no target."""
        self.write("quiet/CMakeLists.txt", QUIET_USER)

        def configure(words, absent, status=0):
            return self.run_program("cmake", "--fresh", "-S", "quiet", "-B", "quiet/build",
                                    f"-DCMAKE_PREFIX_PATH={tree}", f"-DWORDS={words}",
                                    "-DLANGUAGE=CXX", absent, status=status)
        no_fmt, no_nlopt = "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON", "-DNEURALSPEC_NLOPT_LIBRARY="
        for absent in (no_fmt, no_nlopt, "-DLANGUAGE=NONE"):
            self.assertIn("found 0, programs 0, libraries FALSE", configure("QUIET", absent).stdout)
        self.assertIn("found 1, programs 1, libraries FALSE", configure(
            "COMPONENTS;suite;OPTIONAL_COMPONENTS;libraries", no_fmt).stdout)
        self.assertIn("need libnlopt", configure("REQUIRED", no_nlopt, status=1).stderr)

    def check_dependencies(self, package, tree):
        """Each library that a program names belongs to a package in Depends."""
        depends = self.run_program("dpkg-deb", "--field", package, "Depends").stdout
        needed = self.run_program("objdump", "-p", *tree.glob("bin/*")).stdout
        libraries = set(re.findall(r"NEEDED +(\S+)", needed))
        self.assertTrue(any("openblas" in library for library in libraries))
        owners = self.run_program("dpkg-query", "--search", *(f"*/{it}" for it in libraries)).stdout
        for library in libraries:
            # OpenBLAS's variants, such as libopenblas0-pthread, stand behind one package.
            packages = re.findall(rf"(?m)^(\S+?)(?:-pthread)?:.*/{re.escape(library)}$", owners)
            self.assertTrue(set(packages) & set(re.split(r"[ ,\n]", depends)), (library, depends))
        self.assertNotRegex(depends, "-dev|python")

    def check_suite_function(self, tree):
        """A project with no compiler uses the template adapter; a wrong one fails its test."""
        template = (tree / "share/neuralspec/harness/adapters/template.py").read_text()
        self.write("user/CMakeLists.txt", SUITE_USER)
        self.write("user/it's right.py", template)
        self.write("user/wrong.py", template.replace("math.tanh(z)", "math.tanh(z / 2)"))
        configure = f"cmake -S user -B user/build -DCMAKE_PREFIX_PATH='{tree}' -DCOMPONENT="
        self.assertIn("no component suit;", self.shell(configure + "suit", status=1).stderr)
        self.shell(configure + "suite")
        listed = json.loads(self.shell("ctest --test-dir user/build --show-only=json-v1").stdout)
        self.assertEqual(listed["tests"][0]["command"][0], str(tree / "bin/neuralcert"))
        output = self.shell("ctest --test-dir user/build --output-on-failure", status=8).stdout
        self.assertEqual(re.findall(r"#\d: (\w+) \.+[ *]+(\w+)", output),
                         [("right", "Passed"), ("wrong", "Failed"), ("reference", "Passed")])
        self.assertIn("tanh-half", output)


if __name__ == "__main__":
    unittest.main()
