gehenna_library(shell USES compose controls options pacing session settings sound ui)
