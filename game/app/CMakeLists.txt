wizardchess_layer(app PUBLIC wc_scene wc_match wc_learn wc_script wc_ui wc_audio wc_voice wc_render wc_xr
                  PRIVATE wc_bots wc_physics wc_assets CLI11::CLI11 nlohmann_json::nlohmann_json)
# Nothing here is hot, and there is much of it to compile.
target_compile_options(wc_app PRIVATE -O1)
# Only the command line is parsed there, and optimising CLI11 is slow.
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS WIZARDCHESS_VERSION="${PROJECT_VERSION}")

add_executable(wizardchess main.cpp)
target_link_libraries(wizardchess PRIVATE wc_app)
add_dependencies(wizardchess statues props)
add_custom_target(programs DEPENDS wizardchess wizardchess-engine)
