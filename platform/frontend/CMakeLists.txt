add_subdirectory(video)
gehenna_library(frontend USES compose controls fluid game options sdl settings sound system ui video)
get_target_property(sources gehenna_frontend SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(gehenna_frontend PROPERTIES SOURCES "${sources}")

add_executable(gehenna main.cpp)
target_link_libraries(gehenna PRIVATE gehenna_frontend)
