gehenna_library(map USES core wad rules defs)
