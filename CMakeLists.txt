cmake_minimum_required(VERSION 3.25)
project(neuralspec VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Executable specification of the JMP neural-network method")

option(NEURALSPEC_TESTS "Build and list the tests" ${PROJECT_IS_TOP_LEVEL})
option(NEURALSPEC_INSTALL "Define the install rules and the Debian package" ${PROJECT_IS_TOP_LEVEL})
option(NEURALSPEC_WERROR "Treat compiler warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# A project that fetches this one builds it once and does not edit it, so batches are quickest.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Designated initialisers leave fields to their defaults on purpose. A switch that forgets a value,
# such as a new activation, is an error in every build.
add_compile_options(-Wall -Wextra -Werror=switch -Wno-missing-field-initializers
                    $<$<BOOL:${NEURALSPEC_WERROR}>:-Werror>)

include(solver/cmake/Dependencies.cmake)
if(neuralspec_LACKING)
  message(FATAL_ERROR "Not found: ${neuralspec_LACKING}. docs/install.md says what is needed.")
endif()
include(solver/cmake/Layers.cmake)
add_subdirectory(solver)
add_subdirectory(harness)
include(harness/cmake/AddSuite.cmake)
if(NEURALSPEC_INSTALL)
  include(harness/cmake/Install.cmake)
  include(harness/cmake/Package.cmake)
endif()
if(NEURALSPEC_TESTS)
  enable_testing()
  add_subdirectory(ctest)
endif()
