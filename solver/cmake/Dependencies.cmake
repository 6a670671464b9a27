# The system libraries of the solver. Nothing is downloaded. The installed package includes this
# file too, so its targets name no path of the machine that built them. What is not found is listed
# in neuralspec_LACKING, since only the includer knows whether that is an error.
set(neuralspec_LACKING "")
if(NOT CMAKE_CXX_COMPILER_LOADED)
  set(neuralspec_LACKING "the language CXX")
  return()
endif()

macro(neuralspec_package name)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    list(APPEND neuralspec_LACKING ${name})
  endif()
endmacro()

# Makes the target neuralspec::NAME for a header and the library behind it.
function(neuralspec_system_library name header library)
  if(TARGET neuralspec::${name})
    return()
  endif()
  string(TOUPPER NEURALSPEC_${name} prefix)
  find_path(${prefix}_INCLUDE ${header})
  find_library(${prefix}_LIBRARY ${library})
  if(NOT ${prefix}_INCLUDE)
    set(neuralspec_LACKING ${neuralspec_LACKING} <${header}> PARENT_SCOPE)
  elseif(NOT ${prefix}_LIBRARY)
    set(neuralspec_LACKING ${neuralspec_LACKING} lib${library} PARENT_SCOPE)
  else()
    add_library(neuralspec::${name} UNKNOWN IMPORTED)
    set_target_properties(neuralspec::${name} PROPERTIES
      IMPORTED_LOCATION ${${prefix}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_INCLUDE})
  endif()
endfunction()

neuralspec_package(fmt 9)
neuralspec_package(nlohmann_json 3.11)
neuralspec_package(OpenMP COMPONENTS CXX)
neuralspec_package(Iconv)
neuralspec_system_library(armadillo armadillo openblas)
neuralspec_system_library(nlopt nlopt.h nlopt)
neuralspec_system_library(csv csv.h csv)
list(JOIN neuralspec_LACKING ", " neuralspec_LACKING)
