wizardchess_tests(miner wc_miner)
