gehenna_test(shell USES shell test_support)
