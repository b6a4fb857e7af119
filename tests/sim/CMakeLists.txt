gehenna_test(sim USES demo save system test_support)
