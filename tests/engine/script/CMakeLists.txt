wizardchess_tests(script wc_script)
