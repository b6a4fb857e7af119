gehenna_test(render USES render test_support)
