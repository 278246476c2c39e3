wizardchess_layer(ui PUBLIC wc_input wc_script PRIVATE PkgConfig::IMGUI)
