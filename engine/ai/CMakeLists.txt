wizardchess_layer(ai PUBLIC wc_rules Threads::Threads PRIVATE wc_notation)
