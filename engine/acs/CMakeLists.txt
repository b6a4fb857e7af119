gehenna_library(acs USES core)
