if(WIN32)
  return()  # There is no library there.
endif()
gehenna_test(library USES engine)
