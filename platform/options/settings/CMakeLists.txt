find_package(tomlplusplus REQUIRED)
gehenna_library(settings USES compose controls system sound ui PRIVATE tomlplusplus::tomlplusplus)
