cmake_minimum_required(VERSION 3.25)
project(ManyGames LANGUAGES CXX)

find_package(Gehenna REQUIRED)
find_package(Threads REQUIRED)

add_executable(many_games main.cpp)
target_link_libraries(many_games PRIVATE Gehenna::Engine Threads::Threads)
