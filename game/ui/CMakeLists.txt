pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
wizardchess_layer(ui PUBLIC wc_input wc_script PRIVATE PkgConfig::IMGUI PkgConfig::STB)
