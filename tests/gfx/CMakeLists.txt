gehenna_test(gfx USES gfx test_support)
