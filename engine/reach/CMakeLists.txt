gehenna_library(reach USES game)
