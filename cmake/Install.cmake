# `cmake --install`. The component Runtime is what a player needs, and Development is the engine as a
# library. The programs find their data from their own place, so bin/ and share/ are fixed.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)

# Installs a program, with a manual page made from its --help.
function(wizardchess_install_program program)
  set(page ${PROJECT_BINARY_DIR}/man/${program}.6.gz)
  add_custom_command(OUTPUT ${page}
                     COMMAND ${packaging}/man-page $<TARGET_FILE:${program}> ${page}
                     DEPENDS ${program} ${packaging}/man-page ${packaging}/man-page-end.roff
                     COMMENT "Writing the manual page of ${program}" VERBATIM)
  add_custom_target(${program}-manual ALL DEPENDS ${page})
  if(TARGET programs)
    add_dependencies(programs ${program}-manual)
  endif()
  install(TARGETS ${program} DESTINATION bin)
  install(FILES ${page} DESTINATION share/man/man6)
endfunction()

wizardchess_install_program(wizardchess-engine)
install(DIRECTORY scripts DESTINATION share/wizardchess)
install(DIRECTORY docs DESTINATION share/doc/wizardchess)
install(FILES README.md DESTINATION share/doc/wizardchess)
install(FILES LICENSE DESTINATION share/doc/wizardchess RENAME copyright)

if(WIZARDCHESS_GAME)
  wizardchess_install_program(wizardchess)
  install(DIRECTORY media DESTINATION share/wizardchess)
  # What the build has made, without its links to the source.
  install(DIRECTORY ${WIZARDCHESS_DATA_DIR} DESTINATION share
          REGEX "/share/wizardchess/(scripts|media)$" EXCLUDE)
  install(FILES media/icon/wizardchess.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES ${packaging}/wizardchess.desktop DESTINATION share/applications)
  install(FILES ${packaging}/games.wizardchess.WizardChess.metainfo.xml DESTINATION share/metainfo)
endif()

add_library(wc_engine INTERFACE)
foreach(layer rules script notation ai match learn tabletop bots)
  target_link_libraries(wc_engine INTERFACE wc_${layer})
  set_target_properties(wc_${layer} PROPERTIES EXPORT_NAME ${layer})
  target_compile_features(wc_${layer} INTERFACE cxx_std_20)
  install(TARGETS wc_${layer} EXPORT WizardChess
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/wizardchess COMPONENT Development
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wizardchess)
  install(DIRECTORY engine/${layer} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wizardchess
          COMPONENT Development FILES_MATCHING PATTERN "*.hpp")
endforeach()
set_target_properties(wc_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS wc_engine EXPORT WizardChess)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/WizardChess)
set(DATA_DIR share/wizardchess)
configure_package_config_file(${packaging}/WizardChessConfig.cmake.in WizardChessConfig.cmake
                              INSTALL_DESTINATION ${config_folder} PATH_VARS DATA_DIR)
write_basic_package_version_file(WizardChessConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT WizardChess NAMESPACE WizardChess:: FILE WizardChessTargets.cmake
        DESTINATION ${config_folder} COMPONENT Development)
install(FILES ${PROJECT_BINARY_DIR}/WizardChessConfig.cmake
              ${PROJECT_BINARY_DIR}/WizardChessConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT Development)
