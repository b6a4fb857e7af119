gehenna_test(os USES os test_support)
