pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
wizardchess_layer(physics PUBLIC wc_scene PRIVATE PkgConfig::BULLET)
