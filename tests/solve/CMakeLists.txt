gehenna_test(solve USES solve test_support)
