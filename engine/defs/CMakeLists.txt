gehenna_library(defs USES core wad rules)
