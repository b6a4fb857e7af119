gehenna_library(game USES core wad sim)
