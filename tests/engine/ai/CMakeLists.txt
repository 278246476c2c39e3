wizardchess_tests(ai wc_ai wc_notation wc_script)
