pkg_check_modules(OPENXR REQUIRED IMPORTED_TARGET openxr gl x11)
pkg_check_modules(GLX REQUIRED IMPORTED_TARGET gl x11)

# The loader opens it by its manifest. The tests link it too, and so share its script.
add_library(scripted_runtime SHARED runtime/session.cpp runtime/actions.cpp runtime/entry.cpp)
set_target_properties(scripted_runtime PROPERTIES UNITY_BUILD ${WIZARDCHESS_BATCHES})
target_include_directories(scripted_runtime PRIVATE runtime)
target_link_libraries(scripted_runtime PRIVATE glm::glm PkgConfig::GLX)
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/scripted_runtime.json CONTENT
  [[{"file_format_version": "1.0.0", "runtime": {"library_path": "$<TARGET_FILE:scripted_runtime>"}}]])

wizardchess_tests(vr wc_app wc_speech scripted_runtime PkgConfig::OPENXR nlohmann_json::nlohmann_json)
target_sources(vr_tests PRIVATE ../play/desktop.cpp ../play/screen_colour.cpp)
add_dependencies(vr_tests wizardchess)
