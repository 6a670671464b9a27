# cli -> report -> io -> protocol -> fit -> fast -> formulas
neuralspec_layer(formulas formulas)
target_link_libraries(neuralspec_formulas PUBLIC fmt::fmt neuralspec::armadillo)
# Armadillo calls OpenBLAS directly, starts no threads of its own, and prints nothing.
target_compile_definitions(neuralspec_formulas PUBLIC
  ARMA_DONT_USE_WRAPPER ARMA_DONT_USE_OPENMP ARMA_DONT_USE_HDF5 ARMA_DONT_USE_SUPERLU
  ARMA_DONT_USE_ARPACK ARMA_WARN_LEVEL=0 ARMA_DONT_PRINT_EXCEPTIONS)
configure_file(version.hpp.in ${PROJECT_BINARY_DIR}/include/formulas/neuralspec/version.hpp)

neuralspec_layer(fast fast)
target_link_libraries(neuralspec_fast PUBLIC neuralspec::formulas PRIVATE OpenMP::OpenMP_CXX)
# No code reads errno or the floating-point flags. Saying so lets the loops become vector code, and
# changes no result.
target_compile_options(neuralspec_fast PRIVATE -fno-math-errno -fno-trapping-math -ffp-contract=fast)

neuralspec_layer(fit fit)
target_link_libraries(neuralspec_fit PUBLIC neuralspec::fast PRIVATE neuralspec::nlopt)
# Objects of their own, so that ctest/suite/strength/bare_fitter.cpp can take their place.
set_source_files_properties(fit/descent/minimise.cpp fit/aids/aided_search.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

neuralspec_layer(protocol protocol)
target_link_libraries(neuralspec_protocol PUBLIC neuralspec::fit nlohmann_json::nlohmann_json)

add_subdirectory(toolbox)

# The inner loops are optimised in every build, or the tests would crawl. The release preset compiles
# at -O1, which is quicker, all that a large fit spends no time in.
target_compile_options(neuralspec_fast PRIVATE -O3)
target_compile_options(neuralspec_formulas PRIVATE $<IF:$<CONFIG:Release>,-O2,-O1>)
target_compile_options(neuralspec_fit PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(neuralspec_protocol PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(neuralspec_io PRIVATE $<$<CONFIG:Release>:-O2>)
