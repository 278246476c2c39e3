wizardchess_layer(notation PUBLIC wc_rules)
