gehenna_test(session USES session test_support)
