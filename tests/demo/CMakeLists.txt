gehenna_test(demo USES demo system test_support)
