gehenna_library(audio USES core scene wad defs)
