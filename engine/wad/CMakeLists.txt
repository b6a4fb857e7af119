gehenna_library(wad USES core)
