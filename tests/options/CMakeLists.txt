gehenna_test(options USES options test_support)
