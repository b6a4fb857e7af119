gehenna_test(system USES system test_support)
