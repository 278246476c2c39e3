wizardchess_tests(trainer wc_trainer)
