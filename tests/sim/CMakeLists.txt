gehenna_test(sim USES demo save test_support)
