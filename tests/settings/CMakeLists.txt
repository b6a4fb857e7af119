gehenna_test(settings USES settings test_support)
