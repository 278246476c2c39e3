wizardchess_layer(support PUBLIC GTest::gtest wc_rules)
