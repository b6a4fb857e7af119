gehenna_test(app USES session test_support)
target_compile_definitions(test_app PRIVATE GEHENNA_PROGRAM="$<TARGET_FILE:gehenna>")
add_dependencies(test_app gehenna)

# SDL never shuts D-Bus down. Kept loaded, that library can be told apart in LeakSanitizer's stacks.
set(leaks ${CMAKE_CURRENT_BINARY_DIR}/foreign-leaks.txt)
file(WRITE ${leaks} "leak:libdbus-1.so\n")
set_tests_properties(app PROPERTIES ENVIRONMENT
  "LD_PRELOAD=libdbus-1.so.3;ASAN_OPTIONS=verify_asan_link_order=0;LSAN_OPTIONS=suppressions=${leaks}:print_suppressions=0")
