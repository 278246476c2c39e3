wizardchess_tests(assets wc_assets)
