find_package(SDL2 REQUIRED)
wizardchess_tests(input wc_input wc_script SDL2::SDL2)
