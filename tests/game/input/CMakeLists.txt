wizardchess_tests(input wc_input wc_script)
