pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11)
wizardchess_tests(play PkgConfig::XLIB wc_script wc_speech nlohmann_json::nlohmann_json GTest::gmock)
add_dependencies(play_tests programs)
