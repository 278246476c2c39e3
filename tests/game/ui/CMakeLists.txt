wizardchess_tests(ui wc_ui PkgConfig::IMGUI)
