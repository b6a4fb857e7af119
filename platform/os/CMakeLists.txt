gehenna_library(os USES core)
