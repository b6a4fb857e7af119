gehenna_test(loading USES options test_support)
