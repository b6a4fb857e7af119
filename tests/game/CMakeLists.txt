gehenna_test(game USES game os test_support)
