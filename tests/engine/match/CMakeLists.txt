wizardchess_tests(match wc_match wc_ai)
