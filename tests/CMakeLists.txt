find_package(doctest REQUIRED)

add_library(gehenna_test_main STATIC main.cpp)
target_link_libraries(gehenna_test_main PUBLIC doctest::doctest)
target_compile_definitions(gehenna_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           GEHENNA_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# Under Clang, Debian 12's doctest includes <ciso646>, of which a newer standard library warns.
target_compile_options(gehenna_test_main PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-cpp>)

# gehenna_test(NAME USES library... [ARGUMENTS argument...])
# Builds every source under the current folder as the doctest program tests/test_NAME.
function(gehenna_test name)
  cmake_parse_arguments(arg "" "" "USES;ARGUMENTS" ${ARGN})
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
  add_test(NAME ${name} COMMAND test_${name} ${arg_ARGUMENTS})
endfunction()

# gehenna_test_starts(NAME PROGRAM)
# Lets that test start one of the programs, whose path it gets as GEHENNA_PROGRAM.
function(gehenna_test_starts name program)
  set(path $<TARGET_FILE:${program}>)
  # Wine starts whatever a program under it does, but QEMU does not.
  if(CMAKE_CROSSCOMPILING_EMULATOR AND NOT WIN32)
    set(path ${PROJECT_BINARY_DIR}/emulated/${program})
  endif()
  target_compile_definitions(test_${name} PRIVATE GEHENNA_PROGRAM="${path}")
  add_dependencies(test_${name} ${program})
endfunction()

gehenna_add_subdirectories()
