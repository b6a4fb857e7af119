find_package(doctest REQUIRED)

add_library(gehenna_test_main STATIC main.cpp)
target_link_libraries(gehenna_test_main PUBLIC doctest::doctest)
target_compile_definitions(gehenna_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           GEHENNA_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# gehenna_test(NAME USES library...)
# Builds every source under the current folder as the doctest program tests/test_NAME.
function(gehenna_test name)
  cmake_parse_arguments(arg "" "" "USES" ${ARGN})
  gehenna_find_sources(sources)
  list(TRANSFORM arg_USES PREPEND gehenna_)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE gehenna_test_main ${arg_USES})
  # Optimising test code costs far more time than it saves.
  target_compile_options(test_${name} PRIVATE -O0)
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(WIN32)
    gehenna_add_resources(test_${name} "Gehenna's tests")
  endif()
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

gehenna_add_subdirectories()
