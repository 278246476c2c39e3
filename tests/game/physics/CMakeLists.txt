wizardchess_tests(physics wc_physics)
