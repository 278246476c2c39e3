wizardchess_layer(cli PUBLIC wc_script wc_notation wc_ai wc_match wc_learn wc_bots
                  PRIVATE nlohmann_json::nlohmann_json)
add_executable(wizardchess-engine main.cpp)
target_link_libraries(wizardchess-engine PRIVATE wc_cli CLI11::CLI11)
target_compile_definitions(wizardchess-engine PRIVATE WIZARDCHESS_VERSION="${PROJECT_VERSION}")
# Only the command line is parsed here, and optimising CLI11 would take most of the build's time.
target_compile_options(wizardchess-engine PRIVATE -O0)
