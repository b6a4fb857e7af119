gehenna_test(save USES demo save system test_support)
