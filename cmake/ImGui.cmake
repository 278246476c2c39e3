pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
