gehenna_test(game USES game os)
