pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11)
wizardchess_tests(play PkgConfig::XLIB wc_script nlohmann_json::nlohmann_json)
add_dependencies(play_tests programs)
