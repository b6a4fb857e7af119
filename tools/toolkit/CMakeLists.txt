gehenna_library(toolkit USES system ui)
target_link_libraries(gehenna_toolkit PUBLIC nlohmann_json::nlohmann_json)
