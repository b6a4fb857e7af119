gehenna_library(sim USES core rules defs map scene acs)
