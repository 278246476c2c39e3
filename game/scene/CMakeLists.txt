wizardchess_layer(scene PUBLIC glm::glm wc_rules)
