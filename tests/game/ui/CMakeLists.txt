wizardchess_tests(ui wc_ui)
