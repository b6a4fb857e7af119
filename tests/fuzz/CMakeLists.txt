option(GEHENNA_FUZZ "Build gehenna-fuzz; the fuzz preset sets this, with the flags that it needs" OFF)

add_subdirectory(fuzzing)
add_subdirectory(suite)
if(GEHENNA_FUZZ)
  add_executable(gehenna-fuzz runner.cpp)
  target_link_libraries(gehenna-fuzz PRIVATE gehenna_fuzzing)
  target_link_options(gehenna-fuzz PRIVATE -fsanitize=fuzzer)
  # Tracing comparisons helps to get past a parser's tests. In loops over pixels and actors, it just takes half the time.
  foreach(library IN ITEMS sim gfx render)
    target_compile_options(gehenna_${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
