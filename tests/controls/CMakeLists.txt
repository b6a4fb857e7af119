gehenna_test(controls USES controls test_support)
