# The C++ build of Lua raises errors as exceptions, so they unwind our destructors.
pkg_check_modules(WIZARDCHESS_LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)
wizardchess_layer(script PUBLIC wc_rules PRIVATE PkgConfig::WIZARDCHESS_LUA)
