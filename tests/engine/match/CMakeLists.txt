wizardchess_tests(match wc_match)
