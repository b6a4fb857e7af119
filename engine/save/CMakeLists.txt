gehenna_library(save USES game)
