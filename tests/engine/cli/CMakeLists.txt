wizardchess_tests(cli wc_cli)
add_dependencies(cli_tests wizardchess-engine)
