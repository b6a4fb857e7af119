gehenna_test(frontend USES frontend test_support)
