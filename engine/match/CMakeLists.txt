wizardchess_layer(match PUBLIC wc_rules PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
