find_package(OGRE 1.12 REQUIRED CONFIG)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(GLX REQUIRED IMPORTED_TARGET gl x11)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

wizardchess_layer(render
  PUBLIC wc_scene wc_script
  PRIVATE OgreMain meshoptimizer::meshoptimizer PkgConfig::GLX PkgConfig::IMGUI PkgConfig::STB)
set_source_files_properties(device.cpp PROPERTIES
  COMPILE_DEFINITIONS OGRE_PLUGIN_FOLDER="${OGRE_PLUGIN_DIR}")
