if(CMAKE_CROSSCOMPILING_EMULATOR STREQUAL wine)
  # Wine 8 tells no program of changes in a watched folder's subfolders.
  set(beyond_wine "--test-case-exclude=a watch hears of a change deep*")
endif()
gehenna_test(system USES system test_support ARGUMENTS ${beyond_wine})
