wizardchess_layer(scene PUBLIC glm::glm wc_rules wc_match wc_script PRIVATE fmt::fmt)
