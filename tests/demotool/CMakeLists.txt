if(WIN32)
  return()  # These run the program through a POSIX shell.
endif()
gehenna_test(demotool USES demo save system test_support)
add_dependencies(test_demotool gehenna-demo)
target_compile_definitions(test_demotool PRIVATE GEHENNA_DEMO_PROGRAM="$<TARGET_FILE:gehenna-demo>")
