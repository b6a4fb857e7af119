gehenna_library(net USES demo save PRIVATE PkgConfig::libmd)
