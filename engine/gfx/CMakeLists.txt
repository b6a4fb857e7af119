gehenna_library(gfx USES core wad defs)
