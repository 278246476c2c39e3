find_package(meshoptimizer REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
wizardchess_layer(sculptor PUBLIC wc_assets wc_script
                  PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::STB)
target_compile_options(wc_sculptor PRIVATE -fno-math-errno -fno-trapping-math)

add_executable(wizardchess-sculptor main.cpp)
target_link_libraries(wizardchess-sculptor PRIVATE wc_sculptor CLI11::CLI11)
# Neither is hot, and both are slow to optimise.
set_source_files_properties(main.cpp glb_writer.cpp PROPERTIES COMPILE_OPTIONS -O0)

include(statues.cmake)
