gehenna_library(pacing USES core)
