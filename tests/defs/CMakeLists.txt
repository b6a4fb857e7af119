gehenna_test(defs USES defs test_support)
