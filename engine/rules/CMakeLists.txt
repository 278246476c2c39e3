wizardchess_layer(rules PUBLIC fmt::fmt)
