gehenna_library(rules USES core)
