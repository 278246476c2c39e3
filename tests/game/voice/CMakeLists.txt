wizardchess_tests(voice wc_speech wc_notation)
