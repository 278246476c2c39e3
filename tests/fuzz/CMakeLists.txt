# The game's settings are compiled here too, so that fuzzing needs none of its libraries but GLM.
find_package(glm QUIET)
if(NOT glm_FOUND)
  return()
endif()

file(GLOB harnesses CONFIGURE_DEPENDS *.cpp)
list(FILTER harnesses EXCLUDE REGEX "/(main|seeds_test)\\.cpp$")
# Objects and no archive, so that the linker must take mock_process.cpp for the real thing.
set(settings app/settings.cpp input/bindings.cpp input/key.cpp)
list(TRANSFORM settings PREPEND ${PROJECT_SOURCE_DIR}/game/)
add_library(harnesses OBJECT ${harnesses} ${settings})
wizardchess_batch(harnesses ${harnesses})
target_include_directories(harnesses PRIVATE ${PROJECT_SOURCE_DIR}/game)
target_link_libraries(harnesses PUBLIC wc_support wc_ai wc_learn wc_bots
                      PRIVATE glm::glm nlohmann_json::nlohmann_json)

add_library(fuzzer_main OBJECT main.cpp)
target_link_libraries(fuzzer_main PRIVATE harnesses)
if(WIZARDCHESS_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_main harnesses -fsanitize=fuzzer)
endif()

add_executable(fuzz_tests seeds_test.cpp)
target_link_libraries(fuzz_tests PRIVATE harnesses GTest::gtest_main)
gtest_discover_tests(fuzz_tests TEST_PREFIX fuzz. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES TIMEOUT 600)
