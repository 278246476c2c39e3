wizardchess_tests(learn wc_learn)
