gehenna_test(wad USES wad test_support)
