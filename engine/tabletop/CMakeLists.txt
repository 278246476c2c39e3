wizardchess_layer(tabletop PUBLIC wc_rules wc_script PRIVATE nlohmann_json::nlohmann_json)
