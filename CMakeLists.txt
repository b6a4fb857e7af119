cmake_minimum_required(VERSION 3.25)
project(Gehenna VERSION 1.1.0 DESCRIPTION "Fast and exact software-rendered Doom engine" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(GEHENNA_TESTS "Build the tests" ON)
option(GEHENNA_WERROR "Treat warnings as errors" OFF)

# Play depends on integers that wrap, and every processor must round a picture's floats alike.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fwrapv -ffp-contract=off
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> $<$<BOOL:${GEHENNA_WERROR}>:-Werror>)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

include(cmake/Library.cmake)
include(cmake/Embed.cmake)
if(WIN32)
  include(cmake/windows/Programs.cmake)
endif()

add_subdirectory(engine)
add_subdirectory(platform)
add_subdirectory(tools)
if(WIN32)
  include(cmake/windows/Package.cmake)
else()
  include(cmake/Install.cmake)
  include(cmake/debian/Package.cmake)
endif()
if(GEHENNA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
