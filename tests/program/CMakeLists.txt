if(WIN32)
  return()  # These start the program with fork, and drive it through X.
endif()
gehenna_test(program USES frontend test_support)
target_link_libraries(test_program PRIVATE PkgConfig::SPNG)
gehenna_test_starts(program gehenna)

# D-Bus and Mesa keep memory for good. LeakSanitizer can name D-Bus while it stays loaded. It could name Mesa only with
# full stacks, which take five times as long, so Mesa is given no drivers.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  set(leaks ${CMAKE_CURRENT_BINARY_DIR}/foreign-leaks.txt)
  file(WRITE ${leaks} "leak:libdbus-1.so\n")
  set_property(TEST program PROPERTY ENVIRONMENT LD_PRELOAD=libdbus-1.so.3 ASAN_OPTIONS=verify_asan_link_order=0
               LSAN_OPTIONS=suppressions=${leaks}:print_suppressions=0 LIBGL_DRIVERS_PATH=${CMAKE_CURRENT_BINARY_DIR})
endif()
