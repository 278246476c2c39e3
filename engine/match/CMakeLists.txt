wizardchess_layer(match PUBLIC wc_rules wc_notation wc_script
                  PRIVATE wc_ai nlohmann_json::nlohmann_json Threads::Threads)
