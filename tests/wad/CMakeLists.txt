gehenna_test(wad USES wad test_support)
target_link_libraries(test_wad PRIVATE PkgConfig::libzip)
