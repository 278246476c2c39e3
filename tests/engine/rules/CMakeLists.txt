wizardchess_tests(rules wc_rules wc_script wc_notation)
