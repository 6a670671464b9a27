neuralspec_layer(io io options jmp export)
target_link_libraries(neuralspec_io PUBLIC neuralspec::protocol PRIVATE neuralspec::csv Iconv::Iconv)

neuralspec_layer(report report)
target_link_libraries(neuralspec_report PUBLIC neuralspec::io)

find_package(CLI11 2.1 REQUIRED)
neuralspec_layer(command command)
target_link_libraries(neuralspec_command PUBLIC CLI11::CLI11 neuralspec::io)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(neuralref ${cli_sources})
add_executable(neuralspec::neuralref ALIAS neuralref)
target_link_libraries(neuralref PRIVATE neuralspec::command neuralspec::report)
