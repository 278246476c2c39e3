wizardchess_tests(render wc_render)
