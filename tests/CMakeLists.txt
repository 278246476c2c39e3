find_package(GTest REQUIRED)
include(GoogleTest)

set(WIZARDCHESS_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data
    CACHE PATH "Public test data; the tests that need it skip where it is absent")
# Links, not compiled-in paths, so that a test program runs the same by hand and under CTest.
file(CREATE_LINK ${WIZARDCHESS_TEST_DATA} ${PROJECT_BINARY_DIR}/public-data SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/source SYMBOLIC)

# Tests are many and short: compile them quickly.
if(NOT WIZARDCHESS_SANITIZERS)
  add_compile_options(-O1)
endif()
add_subdirectory(support)

# wizardchess_tests(NAME lib...): makes NAME_tests from this folder.
function(wizardchess_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  wizardchess_batch(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE wc_support GTest::gtest_main ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

wizardchess_add_folders(engine rules script notation ai match learn tabletop bots cli)
wizardchess_add_folders(tools trainer miner)
wizardchess_add_folders(. install fuzz threads)
if(WIZARDCHESS_GAME)
  wizardchess_add_folders(. speech)
  wizardchess_add_folders(game scene assets physics audio voice render input ui app)
  wizardchess_add_folders(tools sculptor modeller)
  wizardchess_add_folders(. play vr)
endif()
