# find_package(neuralspec) gives the two programs, neuralspec_add_suite() and the C++ libraries.
# With COMPONENTS suite it leaves out the libraries, and so needs no compiler and no other package.
foreach(_neuralspec_component IN LISTS neuralspec_FIND_COMPONENTS)
  if(NOT _neuralspec_component MATCHES "^(suite|libraries)$")
    set(neuralspec_FOUND FALSE)
    set(neuralspec_NOT_FOUND_MESSAGE
        "There is no component ${_neuralspec_component}; there are suite and libraries.")
    return()
  endif()
endforeach()

set(neuralspec_suite_FOUND TRUE)
set(neuralspec_libraries_FOUND FALSE)
if(NOT neuralspec_FIND_COMPONENTS MATCHES "^suite$")
  include("${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake")
  if(NOT neuralspec_LACKING)
    set(neuralspec_libraries_FOUND TRUE)
    include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
  elseif(neuralspec_FIND_REQUIRED_libraries OR NOT neuralspec_FIND_COMPONENTS)
    set(neuralspec_FOUND FALSE)
    set(neuralspec_NOT_FOUND_MESSAGE
        "Its libraries need ${neuralspec_LACKING}. COMPONENTS suite needs no other package.")
    return()
  endif()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/Programs.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AddSuite.cmake")
