wizardchess_tests(cli)
add_dependencies(cli_tests wizardchess-engine)
