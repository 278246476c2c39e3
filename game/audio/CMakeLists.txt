pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
wizardchess_layer(audio PUBLIC wc_scene PRIVATE PkgConfig::OPENAL Threads::Threads)
target_compile_definitions(wc_audio PRIVATE AL_ALEXT_PROTOTYPES)
