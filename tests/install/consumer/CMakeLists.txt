# Another project, which uses the installed engine.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

find_package(WizardChess 0.1 REQUIRED)
add_executable(consumer main.cxx)
target_link_libraries(consumer PRIVATE WizardChess::engine)
target_compile_definitions(consumer PRIVATE DATA_DIR="${WizardChess_DATA_DIR}")
