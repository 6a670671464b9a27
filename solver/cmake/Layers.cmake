# neuralspec_embed(LAYER FILE...) makes each text file a constant in a header of its own:
# page.css is neuralspec::embedded::page_css, in "neuralspec/embedded/page_css.hpp".
function(neuralspec_embed layer)
  set(headers ${PROJECT_BINARY_DIR}/include/${layer}/neuralspec/embedded)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${headers}/${name}.hpp @ONLY CONTENT [[#pragma once
namespace neuralspec::embedded {
// NOLINTNEXTLINE(readability-identifier-naming): it is named after its file.
inline constexpr const char* @name@ = R"embedded(@text@)embedded";
}
]])
  endforeach()
endfunction()

# neuralspec_layer(NAME FOLDER...) makes the library neuralspec::NAME from every source under the
# folders.
#
# Their headers are included as "neuralspec/FOLDER/...", through an include folder of its own. So a
# file can only include the layers that its target links, and a dependency that points the wrong way
# does not compile.
function(neuralspec_layer name)
  set(include ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include}/neuralspec)
  set(sources "")
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder)
    cmake_path(GET folder FILENAME link)
    file(CREATE_LINK ${folder} ${include}/neuralspec/${link} SYMBOLIC)
    file(GLOB_RECURSE own CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(APPEND sources ${own})
    file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${folder}/*.html ${folder}/*.css ${folder}/*.js)
    neuralspec_embed(${name} ${pages})
  endforeach()
  list(FILTER sources EXCLUDE REGEX "/harness/cli/")
  add_library(neuralspec_${name} STATIC ${sources})
  add_library(neuralspec::${name} ALIAS neuralspec_${name})
  # It may be linked into a shared object, and its functions are still inlined into each other.
  set_target_properties(neuralspec_${name} PROPERTIES EXPORT_NAME ${name}
                        POSITION_INDEPENDENT_CODE ON)
  target_compile_options(neuralspec_${name} PRIVATE -fno-semantic-interposition)
  target_compile_features(neuralspec_${name} PUBLIC cxx_std_20)
  target_include_directories(neuralspec_${name} PUBLIC $<BUILD_INTERFACE:${include}>)
endfunction()
