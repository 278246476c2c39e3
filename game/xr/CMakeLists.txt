pkg_check_modules(OPENXR REQUIRED IMPORTED_TARGET openxr gl x11)
wizardchess_layer(xr PUBLIC wc_scene PRIVATE PkgConfig::OPENXR)
