gehenna_test(map USES map render test_support)
target_link_libraries(test_map PRIVATE ZLIB::ZLIB)
