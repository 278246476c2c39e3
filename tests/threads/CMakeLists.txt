wizardchess_tests(threads wc_ai wc_notation wc_script)
