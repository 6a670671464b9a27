# repo.functions_run builds this program for itself, since it compiles the formulas a second time.
file(GLOB traced_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solver/formulas/*.cpp)
file(GLOB_RECURSE traced_fit_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solver/fit/*.cpp)
add_library(traced_solver OBJECT EXCLUDE_FROM_ALL ${traced_sources} ${traced_fit_sources})
target_link_libraries(traced_solver PRIVATE neuralspec::fit neuralspec::nlopt)
target_compile_options(traced_solver PRIVATE -O0 -finstrument-functions
                       $<$<CXX_COMPILER_ID:GNU>:-finstrument-functions-exclude-file-list=/usr/>)
set_target_properties(traced_solver PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(functions_run EXCLUDE_FROM_ALL functions_run.cpp)
target_link_libraries(functions_run PRIVATE traced_solver neuralspec::harness)
target_link_options(functions_run PRIVATE -no-pie)
