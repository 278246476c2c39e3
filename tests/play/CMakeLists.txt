wizardchess_tests(play wc_script nlohmann_json::nlohmann_json)
add_dependencies(play_tests programs)
