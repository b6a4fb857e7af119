add_subdirectory(wadtool)

add_executable(gehenna-wad main.cpp)
target_link_libraries(gehenna-wad PRIVATE gehenna_wadtool)
