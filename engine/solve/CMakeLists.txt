gehenna_library(solve USES game)
