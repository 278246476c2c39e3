wizardchess_tests(tabletop wc_bots)
