find_package(nlohmann_json REQUIRED)
gehenna_library(wadtool USES launch render audio ui PRIVATE nlohmann_json::nlohmann_json)
