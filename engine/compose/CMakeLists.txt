gehenna_library(compose USES game gfx render ui)
