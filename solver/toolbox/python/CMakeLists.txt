# The module neuralspec._core. pyproject.toml turns this folder on.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
pybind11_add_module(neuralspec_python NO_EXTRAS ${sources})
set_target_properties(neuralspec_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(neuralspec_python PRIVATE neuralspec::report)
# Another module in the process may have been built with another Armadillo.
target_link_options(neuralspec_python PRIVATE LINKER:--exclude-libs,ALL)
if(SKBUILD)
  install(TARGETS neuralspec_python LIBRARY DESTINATION .)
endif()
