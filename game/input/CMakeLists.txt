find_package(SDL2 REQUIRED)
pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11)
wizardchess_layer(input PUBLIC glm::glm wc_match wc_notation wc_rules wc_tabletop
                  PRIVATE SDL2::SDL2 PkgConfig::XLIB)
