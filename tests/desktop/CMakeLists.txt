find_package(SDL2 REQUIRED)
gehenna_test(desktop USES desktop)
target_link_libraries(test_desktop PRIVATE SDL2::SDL2)
