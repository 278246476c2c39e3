pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET GLOBAL uchardet)
wizardchess_layer(notation PUBLIC wc_rules wc_script PRIVATE PkgConfig::UCHARDET)
