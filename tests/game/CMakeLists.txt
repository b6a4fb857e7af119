gehenna_test(game USES demo system test_support)
