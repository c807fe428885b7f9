find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
file(GLOB table_sources CONFIGURE_DEPENDS table/*.cpp bot/*.cpp)
list(REMOVE_ITEM test_sources ${table_sources})
add_executable(tenpai_tests ${test_sources})
target_include_directories(tenpai_tests PRIVATE .)
target_link_libraries(tenpai_tests PRIVATE tenpai_cli GTest::gmock_main)
gtest_discover_tests(tenpai_tests DISCOVERY_MODE PRE_TEST)

# A program of their own, so that ThreadSanitizer's build needs only the engine.
add_executable(tenpai_thread_tests advise/threads.cpp env/threads.cpp)
target_include_directories(tenpai_thread_tests PRIVATE .)
target_link_libraries(tenpai_thread_tests PRIVATE tenpai GTest::gmock_main)
gtest_discover_tests(tenpai_thread_tests DISCOVERY_MODE PRE_TEST)

# The tests of the table and the bot need only the engine too, so they build quickly.
add_executable(tenpai_table_tests ${table_sources} support/allocations.cpp)
target_include_directories(tenpai_table_tests PRIVATE .)
target_link_libraries(tenpai_table_tests PRIVATE tenpai GTest::gmock_main)
gtest_discover_tests(tenpai_table_tests DISCOVERY_MODE PRE_TEST)
