find_package(tomlplusplus REQUIRED)
gehenna_library(settings USES compose controls os sound ui PRIVATE tomlplusplus::tomlplusplus)
