find_package(SDL2 REQUIRED)
wizardchess_layer(input PUBLIC glm::glm wc_match wc_notation wc_rules PRIVATE SDL2::SDL2)
