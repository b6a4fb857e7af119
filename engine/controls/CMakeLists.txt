gehenna_library(controls USES core scene)
