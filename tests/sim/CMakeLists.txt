gehenna_test(sim USES game test_support)
