wizardchess_layer(learn PUBLIC wc_match PRIVATE nlohmann_json::nlohmann_json)
