gehenna_test(net USES net test_support)
