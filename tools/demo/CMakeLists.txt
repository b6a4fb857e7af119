find_package(nlohmann_json REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gehenna-demo ${sources})
target_include_directories(gehenna-demo PRIVATE ..)
target_link_libraries(gehenna-demo PRIVATE gehenna_compose gehenna_launch gehenna_sound nlohmann_json::nlohmann_json
                                           ZLIB::ZLIB)
