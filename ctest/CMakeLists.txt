find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS unit_test_framework)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# The reference solver against the suite: one test for each folder of cases. repo.traceability
# checks that every id starts with its folder's name, so no case falls between them.
file(GLOB_RECURSE topics CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/cases
     ${PROJECT_SOURCE_DIR}/cases/*.yaml)
list(TRANSFORM topics REPLACE "/.*" "")
list(REMOVE_DUPLICATES topics)
foreach(topic IN LISTS topics)
  add_test(NAME cases.${topic} COMMAND neuralcert check --case ${topic}.*)
endforeach()
set(on_plain neuralcert check --impl "'$<TARGET_FILE:neuralref>' serve --engine plain")
add_test(NAME cases.plain_engine COMMAND ${on_plain} --kind formula --kind decision)
add_test(NAME cases.plain_engine_fits COMMAND ${on_plain} --kind fit)
add_test(NAME cases.plain_search COMMAND neuralcert certify --level core --level pro --seed 1
         --impl "'$<TARGET_FILE:neuralref>' serve --search plain")

# The suite itself: it catches every catalogued mistake and the mutants of the oracle, it is what the
# oracle gives, and it has not changed without a new spec version.
add_test(NAME suite.mistakes COMMAND neuralcert mistakes)
add_test(NAME suite.mutants COMMAND ${Python3_EXECUTABLE} -B ctest/suite/strength/mutate.py
         --confirm $<TARGET_FILE:neuralcert> --sample 10 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME suite.goldens COMMAND ${Python3_EXECUTABLE} -B golden/oracle verify
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME suite.lock COMMAND neuralcert lock --check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# Each of these folders is named for what it tests, and each file in it is a test FOLDER.TOPIC:
# TOPIC_test.cpp holds the Boost.Test suite TOPIC_test, and test_TOPIC.py is a module of unittest.
# To run a part of a module, go to this folder: python3 -m unittest neuralref.test_fit -k NAME
add_executable(unit_tests support/unit_main.cpp)
target_include_directories(unit_tests PRIVATE support)
target_link_libraries(unit_tests PRIVATE neuralspec::harness Boost::unit_test_framework)
set_source_files_properties(support/unit_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(folder IN ITEMS solver neuralref neuralcert suite repo)
  file(GLOB unit_files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  target_sources(unit_tests PRIVATE ${unit_files})
  foreach(file IN LISTS unit_files)
    cmake_path(GET file STEM suite)
    string(REGEX REPLACE "_test$" "" topic ${suite})
    add_test(NAME ${folder}.${topic} COMMAND unit_tests --run_test=${suite}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endforeach()

  file(GLOB python_files CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(file IN LISTS python_files)
    cmake_path(GET file STEM module)
    string(REGEX REPLACE "^test_" "" topic ${module})
    add_test(NAME ${folder}.${topic}
             COMMAND ${Python3_EXECUTABLE} -B -m unittest ${folder}.${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${folder}.${topic} PROPERTIES
                         ENVIRONMENT NEURALSPEC_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  endforeach()
endforeach()

# Gives a label to each test whose whole name matches one of the patterns.
function(label_tests label)
  get_directory_property(tests TESTS)
  list(JOIN ARGN "|" patterns)
  list(FILTER tests INCLUDE REGEX "^(${patterns})$")
  set_property(TEST ${tests} APPEND PROPERTY LABELS ${label})
endfunction()

# `./run test` leaves these out, and `./run slow` runs them. These compile the project again:
label_tests(slow "repo.(changing_a_formula|forgotten_values|functions_run|install)")
# These sweep over seeds, mistakes, mutants, fits, or every page or command:
label_tests(slow cases.plain_engine_fits neuralref.page_layout
            "neuralcert.(audit_equations|audit_oracle|diagnosis|tasks)"
            "suite.(every_wrong_fitter|generated_adapters|goldens|mutants|second_fitter)"
            suite.miswritten_fitters
            "repo.(benchmarks|docs_commands|implementations)")
# These run whole certifications, or many scorers, or a browser, and are too long to be quick:
label_tests(slow "neuralcert.(certify|scorer_verdicts)" "neuralref.(export|profiler)"
            "suite.(behaviour|oracle_goldens)")

# The sanitize preset leaves these out too: they spend their time in other programs, or in
# repeating the cases. A single test that cannot run there looks at $NEURALSPEC_SANITIZED instead.
label_tests(unsanitized cases.plain_search
            "suite.(adapters|diagnosis|equations|golden_results|like_jmp|oracle_.*|schemas)"
            "repo.(ci_recipes|docs|mutation|run|traceability)")

# Programs that the benchmark scripts run.
foreach(program IN ITEMS gradient_benchmark search_aids_benchmark)
  add_executable(${program} benchmarks/${program}.cpp)
  target_link_libraries(${program} PRIVATE neuralspec::io)
endforeach()
# This one calls the AVX2 functions of two libraries.
find_library(NEURALSPEC_SLEEF sleef)
if(NEURALSPEC_SLEEF AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_executable(vector_maths_benchmark benchmarks/vector_maths_benchmark.cpp)
  target_compile_options(vector_maths_benchmark PRIVATE -mavx2 -mfma)
  target_link_libraries(vector_maths_benchmark PRIVATE neuralspec::fast ${NEURALSPEC_SLEEF} mvec)
endif()

# The count of false alarms, with the reference solver and with the bare fitters.
add_library(false_alarm_count OBJECT suite/strength/false_alarms.cpp)
target_link_libraries(false_alarm_count PUBLIC neuralspec::harness)
add_executable(false_alarms)
add_executable(false_alarms_bare suite/strength/bare_fitter.cpp)
target_compile_options(false_alarms_bare PRIVATE -O2)
foreach(program IN ITEMS false_alarms false_alarms_bare)
  target_link_libraries(${program} PRIVATE false_alarm_count)
endforeach()

# A fitter that was written from the spec alone, and shares no code with the reference.
file(GLOB independent_sources CONFIGURE_DEPENDS suite/strength/independent_fitter/*.cpp)
add_executable(independent_fitter ${independent_sources})
target_link_libraries(independent_fitter PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(independent_fitter PRIVATE -O2 -fno-sanitize=all)
add_test(NAME suite.independent_fitter COMMAND neuralcert certify --seed 1
         --level behaviour --level behaviour-pro --impl "'$<TARGET_FILE:independent_fitter>'")
label_tests(unsanitized suite.independent_fitter)

add_subdirectory(fuzz)
add_subdirectory(repo/traceability)

# repo.install builds the example as the separate project that it is. This lists it for clang-tidy.
add_library(example_sources OBJECT EXCLUDE_FROM_ALL examples/consumer/adapter.cpp
            examples/consumer/fit_wave.cpp)
target_link_libraries(example_sources PRIVATE neuralspec::io)
set_target_properties(example_sources PROPERTIES UNITY_BUILD OFF)
