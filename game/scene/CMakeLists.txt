wizardchess_layer(scene PUBLIC glm::glm wc_rules wc_match wc_script wc_tabletop PRIVATE fmt::fmt)
