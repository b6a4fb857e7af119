gehenna_library(system USES core)
