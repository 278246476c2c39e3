wizardchess_layer(bots PUBLIC wc_tabletop)
