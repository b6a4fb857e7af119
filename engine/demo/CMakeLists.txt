gehenna_library(demo USES game)
