# The installed library. It is shared so that it can keep the engine's symbols and dependencies to itself.
if(WIN32)
  return()  # A DLL from MinGW would suit no program built by Microsoft's compiler.
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gehenna_engine SHARED ${sources})
target_sources(gehenna_engine PUBLIC FILE_SET HEADERS FILES gehenna/gehenna.hpp)
target_compile_features(gehenna_engine PUBLIC cxx_std_20)
target_link_libraries(gehenna_engine PRIVATE gehenna_compose gehenna_loading)
target_link_options(gehenna_engine PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(gehenna_engine PROPERTIES
                      OUTPUT_NAME gehenna
                      EXPORT_NAME Engine
                      CXX_VISIBILITY_PRESET hidden
                      VERSION ${PROJECT_VERSION}
                      SOVERSION 1
                      LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

# Makes all of the project's own libraries that `target` uses fit to go into it. Being hidden, their code is as fast as
# it would be in a program alone.
function(gehenna_prepare_for_sharing target)
  get_target_property(used ${target} LINK_LIBRARIES)
  list(FILTER used INCLUDE REGEX "^gehenna_")
  foreach(library IN LISTS used)
    get_target_property(type ${library} TYPE)
    get_target_property(prepared ${library} POSITION_INDEPENDENT_CODE)
    if(type STREQUAL STATIC_LIBRARY AND NOT prepared)
      set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
      gehenna_prepare_for_sharing(${library})
    endif()
  endforeach()
endfunction()
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR} CALL gehenna_prepare_for_sharing gehenna_engine)
