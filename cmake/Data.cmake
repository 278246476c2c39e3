# The programs look for their data in ../share/wizardchess, beside their own folder.
set(WIZARDCHESS_DATA_DIR ${PROJECT_BINARY_DIR}/share/wizardchess)
file(MAKE_DIRECTORY ${WIZARDCHESS_DATA_DIR})
foreach(folder scripts media)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${WIZARDCHESS_DATA_DIR}/${folder} SYMBOLIC)
endforeach()
