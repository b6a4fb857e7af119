gehenna_library(system USES core PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(gehenna_system PRIVATE GEHENNA_VERSION="${PROJECT_VERSION}")
