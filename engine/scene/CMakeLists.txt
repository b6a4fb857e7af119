gehenna_library(scene USES core)
