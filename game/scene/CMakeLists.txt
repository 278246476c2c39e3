wizardchess_layer(scene PUBLIC glm::glm wc_rules wc_match PRIVATE wc_script fmt::fmt)
