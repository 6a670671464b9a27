# The installed tree. It can be moved: neuralcert finds the suite at ../share/neuralspec from its own
# folder, so those two folders are fixed.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS neuralref neuralcert EXPORT Programs RUNTIME DESTINATION bin)

# These keep their places relative to each other, so the links between their pages hold.
install(DIRECTORY spec cases golden docs DESTINATION share/neuralspec
        PATTERN __pycache__ EXCLUDE)
install(DIRECTORY harness/adapters DESTINATION share/neuralspec/harness
        PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ctest/examples DESTINATION share/neuralspec/ctest)
file(GLOB front_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
install(FILES ${front_pages} DESTINATION share/neuralspec)

# The notices, with the licences of the headers that are compiled in, where the system has them.
install(FILES docs/notices.md DESTINATION share/doc/neuralspec)
foreach(package IN ITEMS libarmadillo-dev libcli11-dev libfmt-dev libkainjow-mustache-dev
                         nlohmann-json3-dev)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  install(FILES ${licence} DESTINATION share/doc/neuralspec RENAME ${package}.copyright OPTIONAL)
endforeach()

if(SKBUILD)
  return()  # pip is building a wheel, which carries no C++ library
endif()

foreach(layer IN ITEMS formulas fast fit io protocol report)
  install(TARGETS neuralspec_${layer} EXPORT Libraries
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
install(DIRECTORY solver/formulas solver/fast solver/fit solver/protocol solver/toolbox/io
                  solver/toolbox/options solver/toolbox/jmp solver/toolbox/export
                  solver/toolbox/report
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/neuralspec FILES_MATCHING PATTERN *.hpp)
install(FILES ${PROJECT_BINARY_DIR}/include/formulas/neuralspec/version.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/neuralspec)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/neuralspec)
install(EXPORT Programs NAMESPACE neuralspec:: DESTINATION ${package_folder})
install(EXPORT Libraries NAMESPACE neuralspec:: DESTINATION ${package_folder})
write_basic_package_version_file(${PROJECT_BINARY_DIR}/neuralspecConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES harness/cmake/neuralspecConfig.cmake harness/cmake/AddSuite.cmake
              solver/cmake/Dependencies.cmake ${PROJECT_BINARY_DIR}/neuralspecConfigVersion.cmake
        DESTINATION ${package_folder})
